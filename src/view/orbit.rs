//! Where the player looks from.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use tablut_save::View;

use super::{Scene, magnifier::Magnifier};
use crate::{
    animation::Clock, board::Grid, frame::Awake, layout::Layout, play::GameInHand,
    preferences::Preferences,
};

/// Angles above the board, in radians.
const USUAL_PITCH: f32 = 1.03;
const LOWEST_PITCH: f32 = 0.5;
/// Nearly from above, which is also fairest for players who sit opposite each other.
const HIGHEST_PITCH: f32 = 1.45;
const WIDEST_ZOOM: f32 = 0.8;
const CLOSEST_ZOOM: f32 = 1.8;
const RADIANS_PER_POINT: f32 = 0.006;

#[derive(Message, Clone, Copy, Debug)]
pub enum CameraMove {
    /// In the window's points.
    Drag(Vec2),
    /// Radians, clockwise on the screen.
    Twist(f32),
    /// Around a point of the window, or else around the middle.
    Zoom(f32, Option<Vec2>),
    Reset,
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Orbit {
    /// Radians around the board, anticlockwise from behind rank 1.
    pub(super) yaw: f32,
    pub(super) pitch: f32,
    pub(super) zoom: f32,
    /// The player's own changes to the yaw, the pitch and the zoom, which the three follow.
    offset: Vec3,
    pub(super) flat: Magnifier,
}

impl FromWorld for Orbit {
    fn from_world(world: &mut World) -> Self {
        let yaw = FRAC_PI_2 * f32::from(world.resource::<Preferences>().turns);
        Self {
            yaw,
            pitch: USUAL_PITCH,
            zoom: 1.0,
            offset: Vec3::ZERO,
            flat: Magnifier::WHOLE_BOARD,
        }
    }
}

impl Orbit {
    /// Whether a reset would change anything.
    pub fn is_moved(&self, view: View) -> bool {
        match view {
            View::Flat => self.flat != Magnifier::WHOLE_BOARD,
            View::Solid => self.offset != Vec3::ZERO,
        }
    }

    /// The direction along a rank or file that looks most like this one on the screen.
    pub fn along_board(&self, on_screen: Vec2) -> Vec2 {
        Vec2::from_angle((self.yaw / FRAC_PI_2).round() * FRAC_PI_2).rotate(on_screen).round()
    }
}

pub(super) fn steer(
    mut moves: MessageReader<CameraMove>,
    mut orbit: ResMut<Orbit>,
    (scene, preferences, game): (Res<Scene>, Res<Preferences>, Res<GameInHand>),
    (layout, grid, clock): (Res<Layout>, Res<Grid>, Res<Clock>),
    mut awake: ResMut<Awake>,
) {
    let usual_pitch =
        if preferences.far_side(&game).is_some() { HIGHEST_PITCH } else { USUAL_PITCH };
    let solid = scene.0 == View::Solid;
    let mut offset = orbit.offset;
    let mut flat = if grid.is_changed() { Magnifier::WHOLE_BOARD } else { orbit.flat };
    for &camera_move in moves.read() {
        match camera_move {
            _ if !solid => flat.obey(camera_move, layout.in_window(layout.board), grid.size()),
            CameraMove::Drag(by) => offset += Vec3::new(-by.x, by.y, 0.0) * RADIANS_PER_POINT,
            CameraMove::Twist(angle) => offset.x += angle,
            CameraMove::Zoom(factor, _) => offset.z += factor.ln(),
            CameraMove::Reset => offset = Vec3::ZERO,
        }
    }
    offset.y = offset.y.clamp(LOWEST_PITCH - usual_pitch, HIGHEST_PITCH - usual_pitch);
    offset.z = offset.z.clamp(WIDEST_ZOOM.ln(), CLOSEST_ZOOM.ln());

    let yaw = FRAC_PI_2 * f32::from(preferences.turns % 4) + if solid { offset.x } else { 0.0 };
    // It turns the short way round, and the flat board does not unwind the 3D camera's turn.
    let from = yaw + (orbit.yaw - yaw + PI).rem_euclid(TAU) - PI;
    let next = Orbit {
        yaw: if scene.is_changed() { yaw } else { clock.approach(from, yaw, 16.0) },
        pitch: clock.approach(orbit.pitch, usual_pitch + offset.y, 16.0),
        zoom: clock.approach(orbit.zoom, offset.z.exp(), 16.0),
        offset,
        flat,
    };
    if orbit.set_if_neq(next) {
        awake.stay();
    }
}
