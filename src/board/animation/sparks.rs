//! Particles.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::RngExt;

use super::AnimationClock;
use crate::{
    board::visual::{MarkerColor, Pose, Visual},
    frame::Redraw,
};

const SPARKS_IN_A_BURST: usize = 24;
const GRAVITY: f32 = 11.0;

#[derive(Component)]
pub(super) struct Spark {
    start: f32,
    seconds: f32,
    origin: Vec2,
    velocity: Vec3,
    size: f32,
    spin: f32,
}

pub(super) fn burst(
    commands: &mut Commands,
    clock: &AnimationClock,
    start: f32,
    origin: Vec2,
    colors: [MarkerColor; 3],
    force: f32,
) {
    if clock.reduced {
        return;
    }
    let mut random = rand::rng();
    for color in colors.into_iter().cycle().take(SPARKS_IN_A_BURST) {
        let outward =
            Vec2::from_angle(random.random_range(0.0..TAU)) * random.random_range(0.5..2.0);
        let spark = Spark {
            start,
            seconds: random.random_range(0.45..0.75) * force,
            origin,
            velocity: outward.extend(random.random_range(1.2..3.2) * force),
            size: random.random_range(0.12..0.26),
            spin: random.random_range(-14.0..14.0),
        };
        commands.spawn((spark, Visual::Spark(color)));
    }
}

pub(super) fn fly(
    mut commands: Commands,
    mut sparks: Query<(Entity, &Spark, &mut Transform, &mut Pose)>,
    clock: Res<AnimationClock>,
    mut redraw: ResMut<Redraw>,
) {
    for (entity, spark, mut transform, mut pose) in &mut sparks {
        redraw.request();
        let progress = clock.progress(spark.start, spark.seconds);
        if progress >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let age = progress * spark.seconds;
        let dragged = age * (1.0 - 0.4 * progress);
        transform.translation = (spark.origin + spark.velocity.xy() * dragged).extend(0.0);
        *pose = Pose {
            lift: (0.2 + spark.velocity.z * age - 0.5 * GRAVITY * age * age).max(0.03),
            size: Vec2::splat(if clock.now < spark.start {
                0.0
            } else {
                spark.size * (1.0 - progress.powi(3))
            }),
            heading: spark.spin * (1.0 + dragged),
            lean: spark.velocity.xy() * spark.spin * dragged * 0.4,
        };
    }
}
