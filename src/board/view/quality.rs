//! How much the 3D board asks of the GPU, and stepping that down on a slow device.

use bevy::prelude::*;
use tablut_save::{Quality, View};

use super::{ActiveView, CastShadow};
use crate::{frame::Redraw, storage::Preferences};

/// Slower than this, a gliding piece visibly stutters.
const SLOW_FRAME_SECONDS: f32 = 1.0 / 25.0;
/// The median of this many frames decides, so that one shader being compiled does not.
const FRAMES_JUDGED: usize = 11;

#[derive(Resource)]
pub struct AutoQuality {
    automatic: Quality,
    /// A step down compiles shaders, so it waits until nothing moves.
    is_too_slow: bool,
    frame_seconds: Vec<f32>,
}

impl Default for AutoQuality {
    fn default() -> Self {
        Self { automatic: Quality::High, is_too_slow: false, frame_seconds: Vec::new() }
    }
}

impl AutoQuality {
    pub fn quality(&self, preferences: &Preferences) -> Quality {
        preferences.quality.unwrap_or(self.automatic)
    }

    fn record(&mut self, seconds: f32) {
        self.frame_seconds.push(seconds);
        if self.frame_seconds.len() == FRAMES_JUDGED {
            let slow = self
                .frame_seconds
                .drain(..)
                .filter(|&seconds| seconds > SLOW_FRAME_SECONDS)
                .count();
            self.is_too_slow |= slow > FRAMES_JUDGED / 2 && self.automatic != Quality::Low;
        }
    }

    fn step_down(&mut self) {
        let automatic =
            if self.automatic == Quality::High { Quality::Medium } else { Quality::Low };
        *self = Self { automatic, ..default() };
    }
}

pub(super) fn watch_frame_time(
    (active, preferences, redraw): (Res<ActiveView>, Res<Preferences>, Res<Redraw>),
    time: Res<Time<Real>>,
    mut auto_quality: ResMut<AutoQuality>,
    mut was_running: Local<bool>,
) {
    // The time since the last frame is its cost only if the app did not sleep in between.
    let running = active.0 == View::ThreeD && preferences.quality.is_none() && !redraw.is_settled();
    if std::mem::replace(&mut *was_running, running) {
        auto_quality.record(time.delta_secs());
    }
}

pub(super) fn step_down_at_rest(mut auto_quality: ResMut<AutoQuality>, mut redraw: ResMut<Redraw>) {
    if auto_quality.is_too_slow && redraw.is_about_to_settle() {
        auto_quality.step_down();
        redraw.request();
    }
}

pub(super) fn apply(
    (auto_quality, preferences): (Res<AutoQuality>, Res<Preferences>),
    mut msaa: Single<&mut Msaa>,
    mut shadows: Query<&mut Visibility, With<CastShadow>>,
) {
    let (samples, shown) = match auto_quality.quality(&preferences) {
        Quality::High => (Msaa::Sample4, Visibility::Inherited),
        Quality::Medium => (Msaa::Off, Visibility::Inherited),
        Quality::Low => (Msaa::Off, Visibility::Hidden),
    };
    // It begins before the 3D board is shown, so that its pipelines are made in a frame of their own.
    msaa.set_if_neq(if preferences.view == View::ThreeD { samples } else { Msaa::Off });
    shadows.iter_mut().for_each(|mut visibility| _ = visibility.set_if_neq(shown));
}
