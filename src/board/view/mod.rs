//! The 2D and the 3D board. Each only adds meshes to the same entities.

mod assets;
mod board_camera;
mod camera;
mod convert;
mod lighting;
mod material;
mod models;
mod orbit;
mod pan_zoom;
mod pictures;
mod progress;
mod quality;
mod render_errors;
mod view2d;
mod view3d;

pub use assets::BoardAssets;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use board_camera::BoardCamera;
pub use material::BoardMaterial;
pub use models::Models;
pub use orbit::{CameraMove, Orbit};
pub use pan_zoom::COMFORTABLE_SIZE;
pub use quality::AutoQuality;
use tablut_save::View;
pub use view2d::Portrait;
pub use view3d::CastShadow;

use crate::{frame::Step, platform::LoadingScreen, storage::Preferences, ui::UiStep};

pub(super) fn plugin(app: &mut App) {
    let view2d = (
        view2d::spawn_scenery.run_if(resource_changed::<ActiveView>),
        view2d::spawn_visuals,
        view2d::pose,
    );
    let view3d = (
        view3d::spawn_scenery.run_if(resource_changed::<ActiveView>),
        view3d::spawn_visuals,
        view3d::pose,
    );
    let systems = (
        (assets::follow_theme, pictures::request, pictures::receive).chain(),
        pictures::end_loading.run_if(resource_exists::<LoadingScreen>),
        (models::build, switch_view, orbit::steer, camera::frame_board).chain(),
        view2d.chain().run_if(resource_equals(ActiveView(View::TwoD))),
        view3d.chain().run_if(resource_equals(ActiveView(View::ThreeD))),
        (quality::watch_frame_time, quality::step_down_at_rest, quality::apply).chain(),
    );
    app.add_message::<CameraMove>()
        .insert_resource(ActiveView(View::TwoD))
        .init_resource::<BoardAssets>()
        .init_resource::<assets::DecalCache>()
        .init_resource::<pictures::Pictures>()
        .init_resource::<Models>()
        .init_resource::<Orbit>()
        .init_resource::<AutoQuality>()
        .add_systems(PreStartup, camera::spawn)
        .add_systems(Update, systems.chain().in_set(Step::View))
        .add_systems(
            EguiPrimaryContextPass,
            progress::draw.after(UiStep::Board).before(UiStep::FillSlots),
        )
        .add_plugins((material::plugin, render_errors::plugin));
}

/// The view on screen. It is marked as changed whenever its entities must be spawned again.
#[derive(Resource, Clone, Copy, PartialEq)]
struct ActiveView(View);

/// Belongs to one view: a part of the scenery, or a child that shows a visual.
#[derive(Component, Default)]
struct ViewEntity;

/// A piece's shadow, which stays on the board when the piece is lifted.
#[derive(Component)]
struct PieceShadow;

fn switch_view(
    mut commands: Commands,
    preferences: Res<Preferences>,
    (assets, models): (Res<BoardAssets>, Res<Models>),
    mut active: ResMut<ActiveView>,
    entities: Query<Entity, With<ViewEntity>>,
) {
    let view = if models.are_ready() { preferences.view } else { View::TwoD };
    if active.0 != view || assets.is_changed() {
        *active = ActiveView(view);
        entities.iter().for_each(|entity| commands.entity(entity).despawn());
    }
}
