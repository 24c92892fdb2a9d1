//! The lamplit room that glass and brass reflect.

use glam::{Vec2, Vec3, vec3};

use crate::{
    Picture,
    picture::{ramp, rgb},
};

/// One face of a cube map of the room, with y up, in the order +x, −x, +y, −y, +z, −z.
/// `blur` runs from 0, for a mirror, to 1, for a matt surface.
pub fn room(face: usize, size: u32, blur: f32) -> Picture {
    Picture::paint(size, |uv| {
        let Vec2 { x: across, y: down } = uv * 2.0 - 1.0;
        let way = [
            vec3(1.0, -down, -across),
            vec3(-1.0, -down, across),
            vec3(across, 1.0, down),
            vec3(across, -1.0, -down),
            vec3(across, -down, 1.0),
            vec3(-across, -down, -1.0),
        ][face]
            .normalize();
        let window = |towards: Vec3, cosine: f32| {
            let edge =
                ramp(cosine - 0.04 - 0.9 * blur, cosine + 0.5 * blur, way.dot(towards.normalize()));
            edge * (1.0 - 0.62 * blur)
        };
        let walls = rgb(0x6a543c).lerp(rgb(0x4c4844), ramp(-0.4, 0.4, way.y));
        let lit = walls
            .lerp(rgb(0xfff0d8), window(vec3(-0.6, 0.75, -0.45), 0.9))
            .lerp(rgb(0xfff6e8), window(vec3(-0.45, 0.7, 0.6), 0.965) * (1.0 - 0.7 * blur))
            .lerp(rgb(0xb9c8dc), window(vec3(0.8, 0.45, 0.3), 0.94))
            .lerp(rgb(0xc9a070), window(vec3(0.35, 0.3, -0.9), 0.93));
        lit.extend(1.0)
    })
}
