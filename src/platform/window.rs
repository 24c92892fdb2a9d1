//! The window, and when it is drawn.

use std::time::Duration;

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    winit::{UpdateMode, WinitSettings},
};
use tablut_text::t;

use super::host;
use crate::frame::Redraw;

pub(super) fn primary() -> Window {
    Window {
        title: t!("page-title"),
        name: Some("tablut".into()),
        resolution: host::window_size().into(),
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
    }
}

pub(super) fn plugin(app: &mut App) {
    // Bevy draws a frame whenever this mode changes, so timed frames come from an alarm of our own.
    let mode = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .add_systems(First, read_time.before(TimeSystems))
        .add_systems(Last, |redraw: Res<Redraw>| host::set_alarm(redraw.alarm()));
}

/// Bevy dates a frame by the end of the one before. After a sleep, that would make a tap as long as the sleep.
fn read_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}
