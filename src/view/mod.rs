//! The 2D and the 3D board. They are looks only: both dress the same figures.

mod cameras;
mod faults;
mod flat;
mod kit;
mod lens;
mod magnifier;
mod orbit;
mod quality;
mod solid;
mod studio;

use bevy::prelude::*;
use tablut_save::View;

use crate::{frame::Step, preferences::Preferences};
#[cfg(target_arch = "wasm32")]
pub use faults::Pipelines;
pub use kit::Kit;
pub use lens::Lens;
pub use orbit::{CameraMove, Orbit};
pub use quality::Detail;

pub(super) fn plugin(app: &mut App) {
    let flat = (flat::set_scene.run_if(resource_changed::<Scene>), flat::dress, flat::pose);
    let solid = (solid::set_scene.run_if(resource_changed::<Scene>), solid::dress, solid::pose);
    let systems = (
        (kit::follow_theme, choose_scene, orbit::steer, cameras::frame_board).chain(),
        flat.chain().run_if(resource_equals(Scene(View::Flat))),
        solid.chain().run_if(resource_equals(Scene(View::Solid))),
        (
            studio::follow_scene,
            quality::watch_frame_time,
            quality::step_down_at_rest,
            quality::apply,
        )
            .chain(),
    );
    app.add_message::<CameraMove>()
        .insert_resource(Scene(View::Flat))
        .init_resource::<Kit>()
        .init_resource::<kit::Marks>()
        .init_resource::<Orbit>()
        .init_resource::<Detail>()
        .init_resource::<solid::Wardrobe>()
        .add_systems(PreStartup, cameras::spawn)
        .add_systems(Update, systems.chain().in_set(Step::View))
        .add_plugins(faults::plugin);
}

/// The view on screen. It is marked as changed whenever all looks must be made anew.
#[derive(Resource, Clone, Copy, PartialEq)]
struct Scene(View);

/// Belongs to one view: a part of the scenery, or a child that shows a figure.
#[derive(Component, Default)]
struct Look;

/// The look of a piece's shadow, which stays on the board when the piece is lifted.
#[derive(Component)]
struct Footprint;

fn choose_scene(
    mut commands: Commands,
    preferences: Res<Preferences>,
    kit: Res<Kit>,
    mut scene: ResMut<Scene>,
    looks: Query<Entity, With<Look>>,
) {
    if scene.0 != preferences.view || kit.is_changed() {
        *scene = Scene(preferences.view);
        looks.iter().for_each(|look| commands.entity(look).despawn());
    }
}
