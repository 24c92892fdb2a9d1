//! Markers appear, one after another.

use bevy::prelude::*;

use super::AnimationClock;
use crate::{
    board::{highlights::Marker, visual::Pose},
    frame::Redraw,
};

const SECONDS: f32 = 0.11;

#[derive(Component)]
pub(super) struct Since(f32);

pub(super) fn appear(
    mut commands: Commands,
    mut marks: Query<(Entity, &Marker, Option<&Since>, &mut Pose)>,
    clock: Res<AnimationClock>,
    mut redraw: ResMut<Redraw>,
) {
    for (entity, marker, since, mut pose) in &mut marks {
        if since.is_none() {
            commands.entity(entity).insert(Since(clock.now));
        }
        let start = since.map_or(clock.now, |since| since.0) + marker.delay;
        let progress = clock.progress(start, SECONDS);
        let growth = if clock.reduced || clock.now >= start { 0.7 + 0.3 * progress } else { 0.0 };
        let size = Vec2::new(marker.along.length(), 1.0) * growth;
        pose.set_if_neq(Pose { size, ..*pose });
        if progress < 1.0 {
            redraw.request();
        }
    }
}
