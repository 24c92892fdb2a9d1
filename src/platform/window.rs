//! Bevy's own plugins, and the window.

use std::time::Duration;

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    render::RenderPlugin,
    winit::{UpdateMode, WinitSettings},
};
use tablut_text::t;

/// With no input and nothing moving, a frame is drawn only this often.
const IDLE_INTERVAL: Duration = Duration::from_secs(2);

pub fn bevy_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: t!("page-title"),
        name: Some("tablut".into()),
        resolution: (1180, 800).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page decides which keys are the game's, so that reload and Tab keep working.
        prevent_default_event_handling: false,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // A frame is then never drawn with something missing, and none has to be drawn again.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    // Rendering on a second thread would show every input one frame later.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    plugins
}

pub(super) fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(IDLE_INTERVAL);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode });
}
