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
    /// Raw input is sorted between the panels and the board, and becomes gestures and actions.
    Input,
    /// Gestures, actions and the computer's replies become requests.
    Decide,
    /// Lessons, puzzles, hints and reviews take their next step.
    Study,
    /// What another window has saved becomes requests too.
    Rivals,
    /// The rules apply requests to the game in hand.
    Play,
    /// The hand and the studies follow the game in hand.
    Follow,
    /// Squares, pieces and marks follow the game in hand.
    Board,
    /// Poses follow the board.
    Animate,
    /// The cameras, and the looks of the 2D or 3D view, follow the poses.
    View,
    /// Sound, narration and saving.
    Report,
    /// Storage and the server are asked, behind the writes of this frame, and the platform is told.
    Exchange,
}

pub(super) fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(
        Update,
        (Input, Decide, Study, Rivals, Play, Follow, Board, Animate, View, Report, Exchange)
            .chain(),
    )
    .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_STEP))
    .insert_resource(Awake { frames: SETTLING_FRAMES })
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
/// A change can take this many frames to reach the screen through the panels and the cameras.
const SETTLING_FRAMES: u8 = 3;

/// The app sleeps between inputs unless something asks it to stay awake.
#[derive(Resource)]
pub struct Awake {
    frames: u8,
}

impl Awake {
    pub fn stay(&mut self) {
        self.frames = SETTLING_FRAMES;
    }

    /// Whether this is the last frame, unless something asks for more.
    pub fn is_about_to_settle(&self) -> bool {
        self.frames <= 1
    }

    pub fn is_settled(&self) -> bool {
        self.frames == 0
    }
}

pub fn request_next_frame(mut awake: ResMut<Awake>, mut redraw: MessageWriter<RequestRedraw>) {
    if !awake.is_settled() {
        awake.frames -= 1;
        redraw.write(RequestRedraw);
    }
}
