//! The light on the 3D board: one warm, low lamp, and a room for glass and brass to reflect.

use bevy::{
    prelude::*,
    render::render_resource::{Extent3d, TextureViewDescriptor, TextureViewDimension},
};

use super::convert;

/// A unit vector.
pub(super) const LAMP_FROM: Vec3 = Vec3::new(-0.7216, -0.2606, 0.6414);
/// These two are what a white surface that faces the lamp, or the ceiling, gives back. In linear RGB.
pub(super) const LAMP: Vec3 = Vec3::new(1.02, 0.91, 0.74);
const ROOM: Vec3 = Vec3::new(0.38, 0.34, 0.3);
pub(super) const ROOM_BRIGHTNESS: f32 = 1.75;
/// One for each mip level of the room, from a mirror to a matt surface.
const BLURS: [f32; 5] = [0.0, 0.1, 0.3, 0.6, 1.0];

/// Where the shadow falls of a point that is 1 above the mat.
pub(super) const SHADOW_FALL: Vec2 =
    Vec2::new(-LAMP_FROM.x / LAMP_FROM.z, -LAMP_FROM.y / LAMP_FROM.z);

/// The mat is matt and never moves, so its light is worked out once. It fades away from the lamp.
/// `at` is in half widths of the mat.
pub(super) fn on_mat(at: Vec2, normal: Vec3) -> Vec3 {
    let pool = 1.06 - 0.17 * at.length_squared() + 0.15 * at.dot(LAMP_FROM.xy());
    pool * (ROOM + LAMP * normal.dot(LAMP_FROM).max(0.0))
}

/// Laid over the mat, it leaves only the room's share of the light.
pub(super) fn shadow_color() -> Color {
    Color::BLACK.with_alpha(1.0 - ROOM.y / (ROOM.y + LAMP.y * LAMP_FROM.z))
}

/// A cube map.
pub(super) fn room() -> Image {
    const SIZE: u32 = 64;
    let levels = |face| {
        (0..).zip(BLURS).map(move |(level, blur)| tablut_art::room(face, SIZE >> level, blur))
    };
    let bytes =
        (0..6).flat_map(levels).flat_map(|picture| picture.pixels.into_flattened()).collect();
    let extent = Extent3d { width: SIZE, height: SIZE, depth_or_array_layers: 6 };
    let mut image = convert::texture(extent, (bytes, BLURS.len() as u32));
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::Cube), ..default() });
    image
}
