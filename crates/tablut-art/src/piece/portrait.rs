//! A small rasteriser that draws a model for the 2D board.

use glam::{Mat3, Vec2, Vec3, Vec3Swizzles, Vec4, vec2, vec3};

use super::Part;
use crate::{
    Picture,
    picture::{blend, grid, pack, ramp, rgb, unpack},
};

/// The side of a portrait, in squares.
pub const PORTRAIT_WIDTH: f32 = 1.44;
/// How far the middle of the piece's foot lies below the middle of its portrait.
pub const PORTRAIT_FOOT: f32 = 0.49;

/// Drawn at twice the final size, for smooth edges.
const SIZE: usize = 512;
/// How far the viewer leans from straight above, in radians.
const LEAN: f32 = 1.05;
const OUTLINE_PIXELS: f32 = 5.0;

pub(crate) fn portrait(parts: &[Part]) -> Picture {
    let view = Mat3::from_rotation_x(-LEAN) * Mat3::from_rotation_z(0.26);
    let mut nearest = vec![f32::MIN; SIZE * SIZE];
    // Shading is the costly part, so it waits until what is seen at each pixel is known.
    let mut seen = vec![None; SIZE * SIZE];
    for part in parts {
        for triangle in &part.shape.triangles {
            let corners = triangle.map(|corner| corner as usize);
            let points = corners.map(|corner| on_screen(view * part.shape.positions[corner]));
            cover(points.map(Vec3::xy), |index, weights| {
                let depth = weights.dot(Vec3::from(points.map(|point| point.z)));
                if depth > nearest[index] {
                    nearest[index] = depth;
                    let mix = |values: [Vec3; 3]| {
                        Mat3::from_cols(values[0], values[1], values[2]) * weights
                    };
                    let normal = view * mix(corners.map(|at| part.shape.normals[at]));
                    let uv = mix(corners.map(|at| part.shape.uvs[at].extend(0.0))).xy();
                    seen[index] = Some((part, normal, uv));
                }
            });
        }
    }
    let pixels = grid(SIZE, |column, row| match seen[row * SIZE + column] {
        Some((part, normal, uv)) => pack(shade(part, normal.normalize(), uv).extend(1.0)),
        None => [0; 4],
    });
    outlined(&Picture { size: SIZE as u32, pixels }).halved()
}

fn on_screen(point: Vec3) -> Vec3 {
    let uv = vec2(point.x, PORTRAIT_FOOT - point.y) / PORTRAIT_WIDTH + 0.5;
    (uv * SIZE as f32).extend(point.z)
}

/// Visits each pixel of a triangle with the weights of its corners there.
fn cover([a, b, c]: [Vec2; 3], mut visit: impl FnMut(usize, Vec3)) {
    let area = (b - a).perp_dot(c - a);
    let (min, max) = (a.min(b).min(c), a.max(b).max(c));
    for row in min.y as usize..(max.y as usize + 1).min(SIZE) {
        for column in min.x as usize..(max.x as usize + 1).min(SIZE) {
            let at = vec2(column as f32, row as f32) + 0.5;
            let facing = |from: Vec2, to: Vec2| (to - from).perp_dot(at - from) / area;
            let weights = vec3(facing(b, c), facing(c, a), facing(a, b));
            if weights.is_finite() && weights.min_element() >= -1e-4 {
                visit(row * SIZE + column, weights);
            }
        }
    }
}

fn shade(part: &Part, normal: Vec3, uv: Vec2) -> Vec3 {
    let texel = (uv * part.skin.size as f32).as_uvec2().min(glam::UVec2::splat(part.skin.size - 1));
    let colour = unpack(part.skin.pixels[(texel.y * part.skin.size + texel.x) as usize])
        .truncate()
        .powf(2.2);
    let (key, fill) = (vec3(-0.55, 0.62, 0.56).normalize(), vec3(0.85, 0.25, 0.1).normalize());
    let finish = part.finish;
    let light = vec3(1.0, 0.95, 0.86) * 0.88 * ramp(-0.35, 1.1, normal.dot(key))
        + vec3(0.7, 0.8, 1.0) * 0.14 * normal.dot(fill).max(0.0)
        + vec3(1.0, 0.8, 0.6) * (0.17 + finish.glow * (0.6 - normal.y));
    let sharpness = 2.5 / finish.roughness.powi(2);
    let glint = |from: Vec3| normal.dot((from + Vec3::Z).normalize()).max(0.0).powf(sharpness);
    let sheen =
        if finish.metallic { colour } else { Vec3::splat(0.016 / finish.roughness.powi(2)) };
    (colour * light + sheen * (glint(key) + 0.3 * glint(fill))).powf(1.0 / 2.2)
}

/// A dark line around the piece keeps pale antler distinct from pale hide.
fn outlined(picture: &Picture) -> Picture {
    let around: Vec<_> = crate::pen::polygon(Vec2::ZERO, OUTLINE_PIXELS / SIZE as f32, 12, 0.0);
    let pixel = |uv: Vec2| {
        let at = (uv * SIZE as f32).as_usizevec2().min(glam::USizeVec2::splat(SIZE - 1));
        picture.pixels[at.y * SIZE + at.x]
    };
    Picture::paint(SIZE as u32, |uv| {
        let near = around.iter().any(|&offset| pixel(uv + offset)[3] > 0);
        let (line, own) =
            (Vec4::from((rgb(0x24140a), if near { 0.85 } else { 0.0 })), unpack(pixel(uv)));
        blend(line, own)
    })
}
