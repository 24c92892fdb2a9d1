//! Where the player looks from.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use tablut_save::View;

use super::{ActiveView, BoardCamera, pan_zoom::PanZoom};
use crate::{
    board::{animation::AnimationClock, squares::Grid},
    frame::Redraw,
    session::{Session, SessionEvent},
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
    /// The pan that brings the last move into view.
    pan_target: Option<Vec2>,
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
            pan_target: None,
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
    (mut events, camera): (MessageReader<SessionEvent>, BoardCamera),
    (active, preferences, session): (Res<ActiveView>, Res<Preferences>, Res<Session>),
    (layout, grid, clock): (Res<Layout>, Res<Grid>, Res<AnimationClock>),
    mut redraw: ResMut<Redraw>,
) {
    let usual_pitch =
        if preferences.far_side(&session).is_some() { HIGHEST_PITCH } else { USUAL_PITCH };
    let is_3d = active.0 == View::ThreeD;
    let mut offset = orbit.offset;
    let mut pan_zoom = if grid.is_changed() { PanZoom::WHOLE_BOARD } else { orbit.pan_zoom };
    let mut pan_target = orbit.pan_target.filter(|_| !grid.is_changed());
    if let Some(ply) = session.shown().last_ply().filter(|_| events.read().count() > 0) {
        let rect = layout.in_window(layout.board);
        let shift =
            shift_into_view(ply.mv, rect, &grid, &camera).filter(|_| orbit.is_moved(active.0));
        match shift {
            Some(_) if is_3d => offset.z = offset.z.min(0.0),
            _ => pan_target = shift.map(|by| pan_zoom.pan_after(by, rect)),
        }
    }
    events.clear();
    for &camera_move in moves.read() {
        pan_target = None;
        match camera_move {
            _ if !is_3d => pan_zoom.apply(camera_move, layout.in_window(layout.board), grid.size()),
            CameraMove::Drag(by) => offset += Vec3::new(-by.x, by.y, 0.0) * RADIANS_PER_POINT,
            CameraMove::Twist(angle) => offset.x += angle,
            CameraMove::Zoom(factor, _) => offset.z += factor.ln(),
            CameraMove::Reset => offset = Vec3::ZERO,
        }
    }
    if let Some(target) = pan_target {
        pan_zoom.pan = Vec2::new(
            clock.approach(pan_zoom.pan.x, target.x, 12.0),
            clock.approach(pan_zoom.pan.y, target.y, 12.0),
        );
    }
    offset.y = offset.y.clamp(LOWEST_PITCH - usual_pitch, HIGHEST_PITCH - usual_pitch);
    offset.z = offset.z.clamp(WIDEST_ZOOM.ln(), CLOSEST_ZOOM.ln());

    let yaw = FRAC_PI_2 * f32::from(preferences.quarter_turns(&session))
        + if is_3d { offset.x } else { 0.0 };
    // It turns the short way round, and the 2D board does not unwind the 3D camera's turn.
    let from = yaw + (orbit.yaw - yaw + PI).rem_euclid(TAU) - PI;
    let next = Orbit {
        yaw: if active.is_changed() { yaw } else { clock.approach(from, yaw, 16.0) },
        pitch: clock.approach(orbit.pitch, usual_pitch + offset.y, 16.0),
        zoom: clock.approach(orbit.zoom, offset.z.exp(), 16.0),
        offset,
        pan_zoom,
        pan_target: pan_target.filter(|&target| target != pan_zoom.pan),
    };
    if orbit.set_if_neq(next) {
        redraw.request();
    }
}

/// How far the board must move on the screen, if at all, for a move's end to be in `view`. Its start
/// comes into view too if there is room.
fn shift_into_view(
    mv: tafl_rules::Move,
    view: Rect,
    grid: &Grid,
    camera: &BoardCamera,
) -> Option<Vec2> {
    let project = |point: Vec2| camera.project(point.extend(0.0));
    let (from, to) = (project(grid.centre(mv.from))?, project(grid.centre(mv.to))?);
    let square = to.distance(project(grid.centre(mv.to) + Vec2::X)?);
    let inner = view.inflate(-1.5 * square);
    let shift = |shift: Vec2, point: Vec2| (point + shift).clamp(inner.min, inner.max) - point;
    (!view.inflate(-0.5 * square).contains(to)).then(|| shift(shift(Vec2::ZERO, from), to))
}
