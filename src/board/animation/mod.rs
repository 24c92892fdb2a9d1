//! Motion, shared by both views. The game changes at once; these systems move the poses to match.

mod capture;
mod ending;
mod markers;
mod movement;
mod sparks;

use bevy::prelude::*;
pub use capture::{Falling, STRIKE};

use crate::{frame::Step, platform::Device, storage::Preferences};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        tick,
        (movement::aim, movement::move_pieces).chain(),
        (capture::begin, capture::fall).chain(),
        (ending::begin, ending::lay_king_down).chain(),
        sparks::fly,
        markers::appear,
    );
    app.init_resource::<AnimationClock>()
        .add_systems(Update, systems.chain().in_set(Step::Animate));
}

/// Time as animations see it, which runs at the chosen speed.
#[derive(Resource, Default)]
pub struct AnimationClock {
    now: f32,
    delta: f32,
    /// Everything arrives at once, and nothing flies about.
    reduced: bool,
    last_landing: f32,
}

impl AnimationClock {
    pub fn now(&self) -> f32 {
        self.now
    }

    /// When the last of the gliding pieces will touch down.
    pub fn landing(&self) -> f32 {
        self.last_landing.max(self.now)
    }

    /// How far along, from 0 to 1, something is that starts then and lasts so long.
    fn progress(&self, start: f32, seconds: f32) -> f32 {
        if self.reduced { 1.0 } else { ((self.now - start) / seconds).clamp(0.0, 1.0) }
    }

    /// Eases a value towards a target that may change at any moment, and arrives exactly.
    pub fn approach(&self, value: f32, target: f32, rate: f32) -> f32 {
        let next = target + (value - target) * (-rate * self.delta).exp();
        if self.reduced || (next - target).abs() < 0.002 { target } else { next }
    }
}

fn tick(
    mut clock: ResMut<AnimationClock>,
    time: Res<Time>,
    preferences: Res<Preferences>,
    device: Res<Device>,
) {
    clock.delta = time.delta_secs() * preferences.animation_rate();
    clock.now += clock.delta;
    clock.reduced = preferences.reduced_motion(&device);
}

/// Rises from 0 to 1 and returns to exactly 0.
fn arch(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}
