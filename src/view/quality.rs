//! How much the 3D board asks of the GPU, and stepping that down on a slow device.

use bevy::{light::DirectionalLightShadowMap, prelude::*};
use tablut_save::{Quality, View};

use super::{Scene, cameras::SolidCamera};
use crate::{frame::Awake, preferences::Preferences};

/// Slower than this, a gliding piece visibly stutters.
const SLOW_FRAME_SECONDS: f32 = 1.0 / 25.0;
/// The median of this many frames decides, so that one shader being compiled does not.
const FRAMES_JUDGED: usize = 11;

#[derive(Resource)]
pub struct Detail {
    automatic: Quality,
    /// A step down compiles shaders, so it waits until nothing moves.
    is_too_slow: bool,
    frame_seconds: Vec<f32>,
}

impl Default for Detail {
    fn default() -> Self {
        Self { automatic: Quality::High, is_too_slow: false, frame_seconds: Vec::new() }
    }
}

impl Detail {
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
    (scene, preferences, awake): (Res<Scene>, Res<Preferences>, Res<Awake>),
    time: Res<Time<Real>>,
    mut detail: ResMut<Detail>,
    mut was_running: Local<bool>,
) {
    // The time since the last frame is its cost only if the app did not sleep in between.
    let running = scene.0 == View::Solid && preferences.quality.is_none() && !awake.is_settled();
    if std::mem::replace(&mut *was_running, running) {
        detail.record(time.delta_secs());
    }
}

pub(super) fn step_down_at_rest(mut detail: ResMut<Detail>, mut awake: ResMut<Awake>) {
    if detail.is_too_slow && awake.is_about_to_settle() {
        detail.step_down();
        awake.stay();
    }
}

pub(super) fn apply(
    (detail, preferences): (Res<Detail>, Res<Preferences>),
    mut msaa: Single<&mut Msaa, With<SolidCamera>>,
    mut lamp: Single<&mut DirectionalLight>,
    mut shadow_map: ResMut<DirectionalLightShadowMap>,
) {
    let (samples, shadow_size) = match detail.quality(&preferences) {
        Quality::High => (Msaa::Sample4, Some(2048)),
        Quality::Medium => (Msaa::Off, Some(1024)),
        Quality::Low => (Msaa::Off, None),
    };
    msaa.set_if_neq(samples);
    if lamp.shadow_maps_enabled != shadow_size.is_some() {
        lamp.shadow_maps_enabled = shadow_size.is_some();
    }
    if let Some(size) = shadow_size.filter(|&size| size != shadow_map.size) {
        shadow_map.size = size;
    }
}
