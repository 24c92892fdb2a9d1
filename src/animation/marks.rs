//! Marks are sewn on, one after another.

use bevy::prelude::*;

use super::Clock;
use crate::{
    board::{Pose, Stitching},
    frame::Awake,
};

const SECONDS: f32 = 0.11;

#[derive(Component)]
pub(super) struct Since(f32);

pub(super) fn appear(
    mut commands: Commands,
    mut marks: Query<(Entity, &Stitching, Option<&Since>, &mut Pose)>,
    clock: Res<Clock>,
    mut awake: ResMut<Awake>,
) {
    for (entity, stitching, since, mut pose) in &mut marks {
        if since.is_none() {
            commands.entity(entity).insert(Since(clock.now));
        }
        let start = since.map_or(clock.now, |since| since.0) + stitching.delay;
        let progress = clock.progress(start, SECONDS);
        let growth = if clock.reduced || clock.now >= start { 0.7 + 0.3 * progress } else { 0.0 };
        let size = Vec2::new(stitching.along.length(), 1.0) * growth;
        pose.set_if_neq(Pose { size, ..*pose });
        if progress < 1.0 {
            awake.stay();
        }
    }
}
