//! Where the player looks from.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use tablut_save::View;

use super::{ActiveView, pan_zoom::PanZoom};
use crate::{
    board::{animation::AnimationClock, squares::Grid},
    frame::Redraw,
    session::Session,
    storage::Preferences,
    ui::Layout,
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
    pub(super) pan_zoom: PanZoom,
}

impl FromWorld for Orbit {
    fn from_world(world: &mut World) -> Self {
        let yaw = FRAC_PI_2 * f32::from(world.resource::<Preferences>().turns);
        Self {
            yaw,
            pitch: USUAL_PITCH,
            zoom: 1.0,
            offset: Vec3::ZERO,
            pan_zoom: PanZoom::WHOLE_BOARD,
        }
    }
}

impl Orbit {
    /// Whether a reset would change anything.
    pub fn is_moved(&self, view: View) -> bool {
        match view {
            View::TwoD => self.pan_zoom != PanZoom::WHOLE_BOARD,
            View::ThreeD => self.offset != Vec3::ZERO,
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
    (active, preferences, session): (Res<ActiveView>, Res<Preferences>, Res<Session>),
    (layout, grid, clock): (Res<Layout>, Res<Grid>, Res<AnimationClock>),
    mut redraw: ResMut<Redraw>,
) {
    let usual_pitch =
        if preferences.far_side(&session).is_some() { HIGHEST_PITCH } else { USUAL_PITCH };
    let is_3d = active.0 == View::ThreeD;
    let mut offset = orbit.offset;
    let mut pan_zoom = if grid.is_changed() { PanZoom::WHOLE_BOARD } else { orbit.pan_zoom };
    for &camera_move in moves.read() {
        match camera_move {
            _ if !is_3d => pan_zoom.apply(camera_move, layout.in_window(layout.board), grid.size()),
            CameraMove::Drag(by) => offset += Vec3::new(-by.x, by.y, 0.0) * RADIANS_PER_POINT,
            CameraMove::Twist(angle) => offset.x += angle,
            CameraMove::Zoom(factor, _) => offset.z += factor.ln(),
            CameraMove::Reset => offset = Vec3::ZERO,
        }
    }
    offset.y = offset.y.clamp(LOWEST_PITCH - usual_pitch, HIGHEST_PITCH - usual_pitch);
    offset.z = offset.z.clamp(WIDEST_ZOOM.ln(), CLOSEST_ZOOM.ln());

    let yaw = FRAC_PI_2 * f32::from(preferences.turns % 4) + if is_3d { offset.x } else { 0.0 };
    // It turns the short way round, and the 2D board does not unwind the 3D camera's turn.
    let from = yaw + (orbit.yaw - yaw + PI).rem_euclid(TAU) - PI;
    let next = Orbit {
        yaw: if active.is_changed() { yaw } else { clock.approach(from, yaw, 16.0) },
        pitch: clock.approach(orbit.pitch, usual_pitch + offset.y, 16.0),
        zoom: clock.approach(orbit.zoom, offset.z.exp(), 16.0),
        offset,
        pan_zoom,
    };
    if orbit.set_if_neq(next) {
        redraw.request();
    }
}
