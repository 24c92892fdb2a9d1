//! The order of a frame, and whether another one is needed.

use std::time::Duration;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    window::RequestRedraw,
};
use bevy_egui::EguiPrimaryContextPass;

/// Everything in `Update`, in order. The panels are drawn after it, in egui's own pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Pointers and keys become gestures, and shortcuts run.
    Input,
    /// Gestures, features' messages and the computer's replies become requests to the session.
    Decide,
    /// Lessons, puzzles, hints and reviews take their next step.
    Coach,
    /// What another window has saved becomes requests too.
    TabSync,
    /// The session applies the requests.
    Apply,
    /// The route's states follow the back stack.
    Navigate,
    /// The selection, the layout and the features update from the session.
    Sync,
    /// Features say what they want drawn on the board.
    Annotate,
    /// Squares, pieces and markers update from the session.
    Board,
    /// Poses move towards where the pieces belong.
    Animate,
    /// The camera and the meshes update from the poses.
    View,
    /// Sounds are chosen, and records are saved.
    Effects,
    /// Storage is read, after this frame's writes, and the platform plays the sounds.
    Io,
}

pub(super) fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(
        Update,
        (
            Input, Decide, Coach, TabSync, Apply, Navigate, Sync, Annotate, Board, Animate, View,
            Effects, Io,
        )
            .chain(),
    )
    .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_STEP))
    .insert_resource(Redraw { frames: SETTLING_FRAMES, alarm: None })
    .add_systems(First, |mut redraw: ResMut<Redraw>| redraw.alarm = None)
    .add_systems(Last, request_next_frame);
    // Each system here takes microseconds, which is less than waking another thread for it does.
    for schedule in [
        First.intern(),
        PreUpdate.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
        EguiPrimaryContextPass.intern(),
    ] {
        app.edit_schedule(schedule, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
}

/// Time stands still while the app sleeps, and a stalled frame cannot swallow an animation.
const LONGEST_STEP: Duration = Duration::from_millis(100);
/// A change can take this many frames to reach the screen through the panels and the camera.
const SETTLING_FRAMES: u8 = 3;

/// The app sleeps between inputs unless something requests a redraw.
#[derive(Resource)]
pub struct Redraw {
    frames: u8,
    alarm: Option<Duration>,
}

impl Redraw {
    pub fn request(&mut self) {
        self.frames = SETTLING_FRAMES;
    }

    /// Asks for one frame after a sleep. The request lapses with the next frame, so it is repeated in each.
    pub fn request_after(&mut self, delay: Duration) {
        self.alarm = Some(self.alarm.map_or(delay, |other| other.min(delay)));
    }

    /// How long the app may sleep after this frame, if not until something happens.
    pub fn alarm(&self) -> Option<Duration> {
        self.alarm
    }

    /// Whether this is the last frame, unless something asks for more.
    pub fn is_about_to_settle(&self) -> bool {
        self.frames <= 1
    }

    pub fn is_settled(&self) -> bool {
        self.frames == 0
    }
}

pub fn request_next_frame(mut redraw: ResMut<Redraw>, mut winit: MessageWriter<RequestRedraw>) {
    if !redraw.is_settled() {
        redraw.frames -= 1;
        winit.write(RequestRedraw);
    }
}
