//! The dark wooden table under the mat.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, ivec2};

use crate::{
    Picture, Shape, noise,
    picture::{ramp, rgb},
};

const PLANKS: f32 = 4.0;
/// Where the lamplight has died away, in units of the mat's half width.
const REACH: f32 = 4.0;

/// Planks that repeat in both directions.
pub(crate) fn picture() -> Picture {
    Picture::paint(1024, |uv| {
        let (plank, across) = ((uv.y * PLANKS).floor(), (uv.y * PLANKS).fract());
        let own = noise::random(ivec2(plank as i32, 5));
        let layer = |cells: IVec2| noise::tiled(uv * cells.as_vec2() + plank * 5.37, cells);
        let year = uv.y * 46.0 + 3.2 * layer(ivec2(2, 8)) + 0.7 * layer(ivec2(8, 32));
        let figure = ramp(0.0, 0.8, year.rem_euclid(1.0)) * ramp(1.0, 0.8, year.rem_euclid(1.0));
        let shade = 0.3 * own + 0.24 * figure + 0.16 * layer(ivec2(16, 512)) + 0.2;
        let seam = ramp(0.002, 0.016, across.min(1.0 - across));
        (rgb(0x65452f).lerp(rgb(0x302016), shade) * (0.4 + 0.6 * seam)).extend(1.0)
    })
}

/// A disc around a mat whose half width is 1.
pub fn shape() -> Shape {
    const RINGS: usize = 24;
    Shape::from_rings(RINGS + 1, 48, |ring, turn| {
        let at = Vec2::from_angle(TAU * turn) * REACH * (1.0 - ring as f32 / RINGS as f32);
        (at.extend(0.0), at * 0.42 + 0.11)
    })
}

/// How much lamplight reaches a point of that disc.
pub fn glow(at: Vec2) -> f32 {
    ramp(REACH, 0.4, at.length()).powi(3)
}
