//! Those of Bevy's `DefaultPlugins` that the game uses. What is left out is neither downloaded nor set up.

use bevy::{
    a11y::AccessibilityPlugin,
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    camera::CameraPlugin,
    core_pipeline::{
        blit::BlitPlugin,
        core_2d::Core2dPlugin,
        schedule,
        tonemapping::{Tonemapping, TonemappingLuts, lut_placeholder},
        upscaling::UpscalingPlugin,
    },
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    mesh::MeshPlugin,
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        extract_component::ExtractComponentPlugin,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
    sprite_render::Mesh2dRenderPlugin,
    state::app::StatesPlugin,
    time::TimePlugin,
    winit::WinitPlugin,
};

pub fn bevy_plugins() -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<DefaultPlugins>().add(PanicHandlerPlugin);
    #[cfg(not(target_arch = "wasm32"))]
    let plugins =
        plugins.add(bevy::log::LogPlugin::default()).add(bevy::app::TerminalCtrlCHandlerPlugin);
    // There is no pipelined rendering, which would show every input one frame later.
    plugins
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(WindowPlugin { primary_window: Some(super::window::primary()), ..default() })
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        // A frame is then never drawn with something missing, and none has to be drawn again.
        .add(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(core_pipeline_2d)
        .add(Mesh2dRenderPlugin)
        .add(super::shaders::plugin)
        .add(StatesPlugin)
}

/// `CorePipelinePlugin`, without the 3D passes. Compare the two when Bevy is updated:
/// <https://docs.rs/crate/bevy_core_pipeline/0.19.1/source/src/lib.rs>.
fn core_pipeline_2d(app: &mut App) {
    app.add_plugins((Core2dPlugin, BlitPlugin, no_tonemapping, UpscalingPlugin));
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    let submit = |mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>| {
        queue.submit(pending.take());
    };
    render_app
        .add_systems(RenderGraph, schedule::camera_driver.in_set(RenderGraphSystems::Render))
        .add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
}

/// What `Mesh2d` needs of `TonemappingPlugin`. The rest compiles a large shader even for a camera that does no tone mapping.
fn no_tonemapping(app: &mut App) {
    app.add_plugins(ExtractComponentPlugin::<Tonemapping>::default());
    let unused = app.world_mut().add_asset(lut_placeholder());
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app.insert_resource(TonemappingLuts {
        blender_filmic: unused.clone(),
        agx: unused.clone(),
        tony_mc_mapface: unused,
    });
}
