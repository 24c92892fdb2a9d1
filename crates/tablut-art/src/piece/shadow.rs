//! The shadow that a piece casts on the 3D board.

use glam::{Vec2, Vec3};

use crate::{
    Picture,
    picture::{Canvas, ramp},
};

/// The side of a shadow's picture, in squares.
pub const SHADOW_WIDTH: f32 = 2.3;
/// How far along x the middle of the picture lies from the piece's foot.
pub const SHADOW_MIDDLE: f32 = 0.65;

/// White, to be tinted. It falls along x, `slope` times as far as the piece is tall, and softens on the way.
pub fn shadow(silhouette: &[(f32, f32)], slope: f32) -> Picture {
    let cover = |at: Vec2| {
        let slice = |&(height, radius): &(f32, f32)| {
            let distance = at.distance(Vec2::X * (height * slope - SHADOW_MIDDLE));
            let blur = 0.02 + 0.045 * height;
            ramp(radius + blur, radius - blur, distance) * (1.0 - 0.2 * height)
        };
        silhouette.iter().map(slice).fold(0.0, f32::max)
    };
    Canvas::paint(128, SHADOW_WIDTH / 2.0, |at| Vec3::ONE.extend(cover(at))).picture
}
