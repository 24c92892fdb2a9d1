//! Pieces of glass, wound with threads of another colour.

use std::f32::consts::TAU;

use glam::Vec3;
use tafl_rules::Piece;

use super::{
    Finish, Part,
    lathe::{Spot, crown, turn},
};
use crate::picture::{ramp, rgb};

const GLASS: Finish = Finish { roughness: 0.17, metallic: false, glow: 0.1 };

pub(super) fn model(piece: Piece) -> Vec<Part> {
    match piece {
        Piece::Attacker => vec![attacker()],
        Piece::Defender => vec![defender()],
        Piece::King => vec![king(), crown(0.92)],
    }
}

/// A dark ribbed drop, twisted to a point.
fn attacker() -> Part {
    let profile = [
        (0.17, 0.0),
        (0.28, 0.02),
        (0.34, 0.16),
        (0.27, 0.33),
        (0.13, 0.48),
        (0.06, 0.6),
        (0.03, 0.705),
        (0.0, 0.715),
    ];
    let rib = |spot: Spot| (TAU * (8.0 * spot.turn + 1.6 * spot.height)).cos();
    let carve = |spot: Spot| Spot { radius: spot.radius * (1.0 + 0.04 * rib(spot)), ..spot };
    turn(&profile, GLASS, carve, |spot| {
        let body = rgb(0x14503a).lerp(rgb(0x071d1a), ramp(0.0, 0.4, spot.height));
        body.lerp(rgb(0x3f9a6c), 0.4 * ramp(0.6, 1.0, rib(spot)))
    })
}

/// A pale ball with a spiral trail.
fn defender() -> Part {
    let profile =
        [(0.16, 0.0), (0.26, 0.03), (0.345, 0.19), (0.32, 0.4), (0.17, 0.555), (0.0, 0.565)];
    turn(&profile, GLASS, |spot| spot, |spot| aqua(spot, 0.5).lerp(rgb(0x1f5a78), trail(spot, 7.0)))
}

fn king() -> Part {
    let profile = [
        (0.25, 0.0),
        (0.345, 0.01),
        (0.345, 0.12),
        (0.24, 0.3),
        (0.15, 0.52),
        (0.13, 0.6),
        (0.24, 0.62),
        (0.24, 0.69),
        (0.11, 0.7),
        (0.21, 0.79),
        (0.19, 0.96),
        (0.1, 1.05),
        (0.0, 1.06),
    ];
    turn(
        &profile,
        GLASS,
        |spot| spot,
        |spot| {
            let robe = trail(spot, 8.0) * ramp(0.58, 0.52, spot.height);
            let cobalt = robe.max(spot.band(0.655, 0.04)).max(ramp(0.95, 0.97, spot.height));
            aqua(spot, 0.9).lerp(rgb(0x1c3f96), cobalt)
        },
    )
}

fn aqua(spot: Spot, top: f32) -> Vec3 {
    rgb(0x63b8b4).lerp(rgb(0xbfe6de), ramp(0.0, top, spot.height) + 0.1 * spot.noise(4, 6.0))
}

fn trail(spot: Spot, pitch: f32) -> f32 {
    let wound = (spot.height - 0.45 * spot.radius) * pitch + spot.turn + 0.05 * spot.noise(8, 3.0);
    ramp(0.13, 0.07, (wound.rem_euclid(1.0) - 0.5).abs())
}
