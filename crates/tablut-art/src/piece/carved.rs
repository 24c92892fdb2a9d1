//! Pieces of antler and charred birch.

use std::f32::consts::{PI, TAU};

use glam::Vec3;
use tafl_rules::Piece;

use super::{
    Finish, Part,
    lathe::{Spot, crown, turn},
};
use crate::picture::{ramp, rgb};

const ANTLER: Finish = Finish { roughness: 0.42, metallic: false, glow: 0.03 };
const CHAR: Finish = Finish { roughness: 0.5, metallic: false, glow: 0.0 };
const SCRIMSHAW: Vec3 = rgb(0x6b4526);

pub(super) fn model(piece: Piece) -> Vec<Part> {
    match piece {
        Piece::Attacker => vec![attacker()],
        Piece::Defender => vec![defender()],
        Piece::King => vec![king(), crown(0.92)],
    }
}

/// Whittled to six faces and a point, with notches cut through the char to the pale wood.
fn attacker() -> Part {
    let profile = [
        (0.27, 0.0),
        (0.3, 0.005),
        (0.3, 0.09),
        (0.29, 0.1),
        (0.24, 0.125),
        (0.235, 0.135),
        (0.155, 0.37),
        (0.15, 0.385),
        (0.235, 0.45),
        (0.24, 0.465),
        (0.225, 0.49),
        (0.02, 0.775),
        (0.0, 0.785),
    ];
    let whittle = |spot: Spot| {
        let off_face = (TAU * spot.turn).rem_euclid(PI / 3.0) - PI / 6.0;
        Spot { radius: spot.radius / off_face.cos(), ..spot }
    };
    turn(&profile, CHAR, whittle, |spot| {
        let grain = 0.5 + 0.3 * spot.noise(64, 7.0) + 0.25 * spot.noise(16, 22.0);
        let charred = rgb(0x211a17).lerp(rgb(0x45352b), grain);
        let worn = ramp(0.14, 0.0, spot.zigzag(6.0)) * (0.3 + 0.15 * spot.noise(8, 30.0));
        let chevron = spot.band(0.19 + 0.07 * spot.zigzag(6.0), 0.008);
        let cut = chevron.max(spot.band(0.463, 0.008));
        charred.lerp(rgb(0x9a7650), worn).lerp(rgb(0xc99a5e), 0.9 * cut)
    })
}

/// An onion dome with a knob, on a ringed foot.
fn defender() -> Part {
    let profile = [
        (0.26, 0.0),
        (0.315, 0.005),
        (0.315, 0.075),
        (0.24, 0.09),
        (0.225, 0.115),
        (0.325, 0.2),
        (0.335, 0.33),
        (0.24, 0.45),
        (0.09, 0.52),
        (0.05, 0.56),
        (0.11, 0.6),
        (0.085, 0.685),
        (0.0, 0.695),
    ];
    turn(
        &profile,
        ANTLER,
        |spot| spot,
        |spot| {
            let lines = spot.band(0.245, 0.005).max(spot.band(0.365, 0.005));
            let zigzag = spot.band(0.275 + 0.06 * spot.zigzag(10.0), 0.007);
            antler(spot, &[0.1, 0.555]).lerp(SCRIMSHAW, 0.85 * lines.max(zigzag))
        },
    )
}

/// A fluted robe, a collar and a head.
fn king() -> Part {
    let profile = [
        (0.29, 0.0),
        (0.345, 0.005),
        (0.345, 0.08),
        (0.29, 0.095),
        (0.27, 0.12),
        (0.305, 0.16),
        (0.26, 0.3),
        (0.17, 0.48),
        (0.14, 0.6),
        (0.25, 0.625),
        (0.25, 0.68),
        (0.12, 0.7),
        (0.125, 0.74),
        (0.2, 0.8),
        (0.185, 0.96),
        (0.1, 1.05),
        (0.0, 1.06),
    ];
    let flute = |spot: Spot| {
        let robe = ramp(0.14, 0.22, spot.height) * ramp(0.6, 0.5, spot.height);
        robe * ramp(0.6, 0.0, spot.zigzag(12.0))
    };
    let carve = |spot: Spot| Spot { radius: spot.radius * (1.0 - 0.07 * flute(spot)), ..spot };
    turn(&profile, ANTLER, carve, |spot| {
        let madder =
            spot.band(0.652, 0.016).max(spot.band(0.045, 0.012)).max(ramp(0.95, 0.97, spot.height));
        antler(spot, &[0.11, 0.59, 0.72])
            .lerp(SCRIMSHAW, 0.35 * flute(spot))
            .lerp(rgb(0xa32e22), madder)
    })
}

/// Streaked bone, darker in the hollows at these heights.
fn antler(spot: Spot, hollows: &[f32]) -> Vec3 {
    let streak = 0.22 + 0.16 * spot.noise(64, 5.0) + 0.18 * spot.noise(8, 4.0);
    let grime: f32 = hollows.iter().map(|at| ramp(0.04, 0.0, (spot.height - at).abs())).sum();
    rgb(0xefe5cf).lerp(rgb(0xd2b98e), streak).lerp(SCRIMSHAW, 0.42 * grime)
}
