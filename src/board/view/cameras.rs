//! The two cameras, and how each frames the board.

use bevy::{
    camera::{CameraOutputMode, Viewport},
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::render_resource::BlendState,
    window::PrimaryWindow,
};
use bevy_egui::PrimaryEguiContext;
use tablut_save::View;

use super::{ActiveView, assets::BoardAssets, orbit::Orbit};
use crate::ui::Layout;

/// Draws the 2D board and the panels. It is never replaced, since egui is attached to it.
#[derive(Component)]
pub(super) struct MainCamera;

/// Draws the 3D board, under the panels, and is idle otherwise.
#[derive(Component)]
pub(super) struct Camera3dView;

const ORDER_3D: isize = 0;
const MAIN_ORDER: isize = 1;
const FIELD_OF_VIEW: f32 = 0.52;
/// Room for the king on the farthest rank.
const HEADROOM: f32 = 1.2;
/// The share of the board's rectangle that the mat may fill.
const FILL: f32 = 0.985;

pub(super) fn spawn(mut commands: Commands) {
    let over_the_rest = CameraOutputMode::Write {
        blend_state: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        clear_color: ClearColorConfig::Custom(Color::BLACK),
    };
    commands.spawn((
        MainCamera,
        Camera2d,
        Camera {
            order: MAIN_ORDER,
            clear_color: Color::NONE.into(),
            output_mode: over_the_rest,
            ..default()
        },
        Msaa::Off,
        PrimaryEguiContext,
    ));
    commands.insert_resource(ClearColor(Color::BLACK));
    commands.spawn((
        Camera3dView,
        Camera3d::default(),
        Camera { order: ORDER_3D, is_active: false, ..default() },
        // The light is set to need none, so both views show the same colours. The default would
        // also turn everything pink without its lookup tables.
        Tonemapping::None,
        // There is one light, so there is nothing to cluster.
        bevy::light::cluster::ClusterConfig::Single,
    ));
}

pub(super) fn frame_board(
    main: Single<(&mut Transform, &mut Projection), (With<MainCamera>, Without<Camera3dView>)>,
    camera_3d: Single<(&mut Transform, &mut Projection, &mut Camera), With<Camera3dView>>,
    window: Single<&Window, With<PrimaryWindow>>,
    (layout, orbit, assets, active): (Res<Layout>, Res<Orbit>, Res<BoardAssets>, Res<ActiveView>),
) {
    let board = layout.in_window(layout.board);
    let board = Rect::from_center_size(board.center(), board.size().max(Vec2::ONE));
    let half_width = assets.mat.half_width();

    let (mut transform, mut projection) = main.into_inner();
    let scale = 2.0 * half_width / (FILL * board.size().min_element() * orbit.pan_zoom.zoom);
    let centre = board.center() + orbit.pan_zoom.pan * board.size().min_element();
    let off_centre = (window.size() / 2.0 - centre) * Vec2::new(scale, -scale);
    let rotation = Quat::from_rotation_z(orbit.yaw);
    *transform =
        Transform::from_translation(rotation * off_centre.extend(0.0)).with_rotation(rotation);
    if let Projection::Orthographic(orthographic) = &mut *projection {
        orthographic.scale = scale;
    }

    let (mut transform, mut projection, mut camera) = camera_3d.into_inner();
    // Centred on the board's rectangle, and as much of the stage around it as that allows.
    let stage =
        layout.in_window(layout.stage).intersect(Rect::from_corners(Vec2::ZERO, window.size()));
    let pixels = |points: Vec2| (points * window.scale_factor()).round().as_uvec2();
    camera.is_active = active.0 == View::ThreeD && pixels(stage.size()).min_element() > 0;
    camera.viewport = camera.is_active.then(|| Viewport {
        physical_position: pixels(stage.min),
        physical_size: pixels(stage.size()),
        ..default()
    });
    let slope_per_point = 2.0 * (FIELD_OF_VIEW / 2.0).tan() / stage.height().max(1.0);
    let slopes =
        |point: Vec2| (point - stage.center()) * Vec2::new(1.0, -1.0) * slope_per_point * FILL;
    let window_onto_board = Rect::from_corners(slopes(board.min), slopes(board.max));
    *transform = fit(half_width, assets.mat.thickness(), &orbit, window_onto_board);
    *projection = Projection::Perspective(PerspectiveProjection {
        fov: FIELD_OF_VIEW,
        aspect_ratio: stage.width().max(1.0) / stage.height().max(1.0),
        near: 1.0,
        ..default()
    });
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
