//! How much the 3D board asks of the GPU, and stepping that down on a slow device.

use bevy::{light::DirectionalLightShadowMap, prelude::*};
use tablut_save::{Quality, View};

use super::{ActiveView, cameras::Camera3dView};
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
    mut msaa: Single<&mut Msaa, With<Camera3dView>>,
    mut lamp: Single<&mut DirectionalLight>,
    mut shadow_map: ResMut<DirectionalLightShadowMap>,
) {
    let (samples, shadow_size) = match auto_quality.quality(&preferences) {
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
