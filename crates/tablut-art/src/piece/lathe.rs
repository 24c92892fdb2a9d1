//! Turns a profile into a part of a piece.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};

use super::{Finish, Part};
use crate::{
    Picture, Shape, noise,
    picture::{ramp, rgb},
};

const SEGMENTS: usize = 48;

/// A point on a turned surface.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// The fraction of a turn around the axis.
    pub(super) turn: f32,
    pub(super) radius: f32,
    pub(super) height: f32,
}

impl Spot {
    /// Noise that closes on itself around the piece.
    pub(super) fn noise(self, around: i32, upward: f32) -> f32 {
        let at = vec2(self.turn * around as f32, (self.height - 0.5 * self.radius) * upward + 64.0);
        noise::tiled(at, glam::ivec2(around, 1 << 12))
    }

    /// Rises from 0 to 1 and falls back, `count` times around the piece.
    pub(super) fn zigzag(self, count: f32) -> f32 {
        1.0 - (2.0 * (self.turn * count).fract() - 1.0).abs()
    }

    /// 1 on a line around the piece at this height, and 0 away from it.
    pub(super) fn band(self, height: f32, half_width: f32) -> f32 {
        ramp(half_width + 0.004, half_width - 0.004, (self.height - height).abs())
    }
}

/// `profile` lists (radius, height) from the foot up. Its corners are rounded off, so two points
/// close together make a crisp edge. `carve` then moves each spot, and `paint` colours it.
pub(super) fn turn(
    profile: &[(f32, f32)],
    finish: Finish,
    carve: impl Fn(Spot) -> Spot,
    paint: impl Fn(Spot) -> Vec3,
) -> Part {
    let profile = rounded(&rounded(&profile.iter().map(|&point| point.into()).collect::<Vec<_>>()));
    let mut along = vec![0.0];
    for pair in profile.windows(2) {
        along.push(along[along.len() - 1] + pair[0].distance(pair[1]));
    }
    let length = along[along.len() - 1];
    let spot = |point: Vec2, turn| Spot { turn, radius: point.x, height: point.y };

    let shape = Shape::from_rings(profile.len(), SEGMENTS, |ring, turn| {
        let Spot { radius, height, .. } = carve(spot(profile[ring], turn));
        ((Vec2::from_angle(TAU * turn) * radius).extend(height), vec2(turn, along[ring] / length))
    });
    let skin = Picture::paint(256, |uv| {
        let next = along.partition_point(|&at| at < uv.y * length).clamp(1, along.len() - 1);
        let share = (uv.y * length - along[next - 1]) / (along[next] - along[next - 1]);
        paint(spot(profile[next - 1].lerp(profile[next], share), uv.x)).extend(1.0)
    });
    Part { shape, skin, finish }
}

/// One round of Chaikin's corner cutting.
fn rounded(points: &[Vec2]) -> Vec<Vec2> {
    let cuts = points.windows(2).flat_map(|pair| [0.25, 0.75].map(|at| pair[0].lerp(pair[1], at)));
    let inner = cuts.skip(1).take(2 * points.len() - 4);
    [points[0]].into_iter().chain(inner).chain([points[points.len() - 1]]).collect()
}

/// A brass crown of six points, whose rim sits at `base`.
pub(super) fn crown(base: f32) -> Part {
    let profile = [
        (0.13, -0.01),
        (0.2, -0.01),
        (0.2, 0.045),
        (0.168, 0.05),
        (0.185, 0.12),
        (0.255, 0.27),
        (0.25, 0.29),
        (0.228, 0.28),
        (0.155, 0.13),
        (0.13, 0.04),
    ]
    .map(|(radius, height)| (radius, base + height));
    let finish = Finish { roughness: 0.38, metallic: true, glow: 0.12 };
    let notch = |spot: Spot| {
        let cut = ramp(0.1, 0.29, spot.height - base) * (1.0 - spot.zigzag(6.0));
        Spot { height: spot.height - 0.14 * cut, radius: spot.radius - 0.06 * cut, ..spot }
    };
    turn(&profile, finish, notch, |spot| {
        (rgb(0xf2bf4c) * (1.0 + 0.04 * spot.noise(32, 40.0)))
            .lerp(rgb(0x8a5a18), spot.band(base + 0.055, 0.006))
    })
}
