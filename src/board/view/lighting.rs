//! The light on the 3D board: one warm, low lamp, and a room for glass and brass to reflect.

use std::f32::consts::FRAC_PI_2;

use bevy::{
    light::{CascadeShadowConfig, CascadeShadowConfigBuilder, GlobalAmbientLight},
    prelude::*,
    render::render_resource::{Extent3d, TextureViewDescriptor, TextureViewDimension},
};
use tablut_save::View;

use super::{ActiveView, ViewEntity, assets, assets::BoardAssets, cameras::Camera3dView};

const LAMP_FROM: Vec3 = Vec3::new(-0.72, -0.26, 0.64);
const LAMP_LUX: f32 = 3200.0;
const ROOM_BRIGHTNESS: f32 = 1750.0;

pub(super) fn update(
    mut commands: Commands,
    (active, assets): (Res<ActiveView>, Res<BoardAssets>),
    camera: Single<(Entity, &Transform, Has<EnvironmentMapLight>), With<Camera3dView>>,
    mut cascades: Query<&mut CascadeShadowConfig>,
    mut images: ResMut<Assets<Image>>,
) {
    if active.0 != View::ThreeD {
        return;
    }
    let (camera, place, has_room) = *camera;
    // WebGL2 has one shadow map, so it is spent on just the depths at which the mat lies.
    let (distance, reach) = (place.translation.length(), 1.2 * assets.mat.half_width());
    let shadowed = CascadeShadowConfigBuilder {
        num_cascades: 1,
        minimum_distance: (distance - reach).max(0.5),
        maximum_distance: distance + reach,
        ..default()
    };
    if let Ok(mut cascade) = cascades.single_mut() {
        *cascade = shadowed.build();
    } else {
        let lamp = DirectionalLight {
            color: Color::srgb(1.0, 0.95, 0.87),
            illuminance: LAMP_LUX,
            ..default()
        };
        commands.spawn((
            ViewEntity,
            lamp,
            shadowed.build(),
            Transform::default().looking_to(-LAMP_FROM, Vec3::Z),
        ));
    }
    if !has_room {
        commands.insert_resource(GlobalAmbientLight::NONE);
        commands.entity(camera).insert(EnvironmentMapLight {
            diffuse_map: images.add(room(8, &[1.0])),
            specular_map: images.add(room(64, &[0.0, 0.1, 0.3, 0.6, 1.0])),
            intensity: ROOM_BRIGHTNESS,
            rotation: Quat::from_rotation_x(FRAC_PI_2),
            ..default()
        });
    }
}

/// A directional light is even everywhere, so the mat itself fades away from the lamp. `at` is in
/// half widths of the mat.
pub(super) fn pool_of_light(at: Vec2) -> f32 {
    1.06 - 0.17 * at.length_squared() + 0.15 * at.dot(LAMP_FROM.xy())
}

/// A cube map with one mip level for each degree of blur.
fn room(size: u32, blurs: &[f32]) -> Image {
    let levels = |face| {
        (0..).zip(blurs).map(move |(level, &blur)| tablut_art::room(face, size >> level, blur))
    };
    let bytes =
        (0..6).flat_map(levels).flat_map(|picture| picture.pixels.into_flattened()).collect();
    let extent = Extent3d { width: size, height: size, depth_or_array_layers: 6 };
    let mut image = assets::texture(extent, (bytes, blurs.len() as u32));
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::Cube), ..default() });
    image
}
