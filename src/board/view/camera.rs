//! The camera, and how it frames the board in each view.

use bevy::{camera::SubCameraView, prelude::*, window::PrimaryWindow};
use bevy_egui::PrimaryEguiContext;
use tablut_save::View;

use super::{ActiveView, assets::BoardAssets, orbit::Orbit};
use crate::ui::Layout;

const FIELD_OF_VIEW: f32 = 0.52;
/// Room for the king on the farthest rank.
const HEADROOM: f32 = 1.2;
/// The share of the board's rectangle that the mat may fill.
const FILL: f32 = 0.985;

/// It draws the panels too, and is never replaced, since egui is attached to it.
pub(super) fn spawn(mut commands: Commands) {
    commands.insert_resource(ClearColor(Color::BLACK));
    // There is nothing to draw until the pictures have come.
    let camera = Camera { is_active: false, ..default() };
    commands.spawn((Camera2d, camera, Msaa::Off, PrimaryEguiContext));
}

pub(super) fn frame_board(
    camera: Single<(&mut Transform, &mut Projection, &mut Camera)>,
    window: Single<&Window, With<PrimaryWindow>>,
    (layout, orbit, assets, active): (Res<Layout>, Res<Orbit>, Res<BoardAssets>, Res<ActiveView>),
) {
    let (mut transform, mut projection, mut camera) = camera.into_inner();
    let board = layout.in_window(layout.board);
    let board = Rect::from_center_size(board.center(), board.size().max(Vec2::ONE));
    let half_width = assets.mat.half_width();

    if active.0 == View::TwoD {
        let scale = 2.0 * half_width / (FILL * board.size().min_element() * orbit.pan_zoom.zoom);
        let centre = board.center() + orbit.pan_zoom.pan * board.size().min_element();
        let off_centre = (window.size() / 2.0 - centre) * Vec2::new(scale, -scale);
        let rotation = Quat::from_rotation_z(orbit.yaw);
        *transform =
            Transform::from_translation(rotation * off_centre.extend(0.0)).with_rotation(rotation);
        *projection =
            OrthographicProjection { scale, ..OrthographicProjection::default_2d() }.into();
        camera.sub_camera_view = None;
        return;
    }

    // The camera's axis goes through the middle of the stage, and its picture runs on under the panels.
    let stage = layout.in_window(layout.stage);
    let size = stage.size().max(Vec2::ONE);
    let pixels = |points: Vec2| (points * window.scale_factor()).round().as_uvec2().max(UVec2::ONE);
    camera.sub_camera_view = Some(SubCameraView {
        full_size: pixels(size),
        offset: -stage.min * window.scale_factor(),
        size: pixels(window.size()),
    });
    let slope_per_point = 2.0 * (FIELD_OF_VIEW / 2.0).tan() / size.y;
    let slopes =
        |point: Vec2| (point - stage.center()) * Vec2::new(1.0, -1.0) * slope_per_point * FILL;
    let window_onto_board = Rect::from_corners(slopes(board.min), slopes(board.max));
    *transform = fit(half_width, assets.mat.thickness(), &orbit, window_onto_board);
    *projection = PerspectiveProjection { fov: FIELD_OF_VIEW, near: 1.0, ..default() }.into();
}

/// The nearest place from which the whole mat lies within `view`, whose sides are given as slopes
/// from the camera's axis.
fn fit(half_width: f32, thickness: f32, orbit: &Orbit, view: Rect) -> Transform {
    let rotation = Quat::from_rotation_z(orbit.yaw)
        * Quat::from_rotation_x(std::f32::consts::FRAC_PI_2 - orbit.pitch);
    // For each side of the view, how far that side must be pushed out to clear every corner.
    let (mut beyond_max, mut beyond_min) = (Vec2::MIN, Vec2::MIN);
    for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
        let levels = [(half_width, -thickness), (half_width, 0.0), (half_width - 1.2, HEADROOM)];
        for (reach, height) in levels {
            let point = rotation.inverse() * (corner * reach).extend(height);
            beyond_max = beyond_max.max(point.xy() + view.max * point.z);
            beyond_min = beyond_min.max(-point.xy() - view.min * point.z);
        }
    }
    let distance = ((beyond_max + beyond_min) / view.size()).max_element();
    let shift = (beyond_max - beyond_min) / 2.0 - view.center() * distance;
    Transform::from_translation(rotation * (shift.extend(distance) / orbit.zoom))
        .with_rotation(rotation)
}
