//! The bare material of a mat.

use glam::{IVec2, Vec2, Vec3, ivec2, vec2};

use super::Mat;
use crate::{
    Style,
    noise::{self, Field},
    picture::{Canvas, ramp, rgb},
};

pub(super) fn paint(mat: Mat, resolution: u32) -> Canvas {
    let half = mat.half_width();
    // Blotches are the same size on screen whatever the size of the board.
    let spread = |uv: Vec2| (uv - 0.5) * 10.6;
    let (tone, grain, repeats) = match mat.style {
        Style::Hide => (Field::sample(512, |uv| hide(spread(uv))), Field::sample(512, pores), 3.0),
        Style::Glass => {
            (Field::sample(1024, |uv| yew(spread(uv))), Field::sample(512, fibres), 3.0)
        }
    };
    let scorch = match mat.style {
        Style::Hide => rgb(0x6b4223),
        Style::Glass => rgb(0x6a3716),
    };
    let pixel = 2.0 * half / resolution as f32;
    Canvas::paint(resolution, half, |at| {
        let uv = at / half * 0.499 + 0.499;
        let colour = tone.at(uv) * (1.0 + grain.at(uv * repeats));
        if at.abs().max_element() < mat.grid {
            return colour.extend(1.0);
        }
        let depth = mat.depth(at);
        let worn = 0.3 * ramp(0.55 * mat.border, 0.0, depth) + 0.45 * ramp(0.06, 0.0, depth);
        colour.lerp(scorch, worn).extend(ramp(-pixel, pixel, depth))
    })
}

fn hide(at: Vec2) -> Vec3 {
    let blotch = noise::cloudy(at * 0.42 + 3.0, 6);
    let warped = at + 0.5 * vec2(noise::cloudy(at * 0.7, 3), noise::cloudy(at * 0.7 + 19.0, 3));
    let crease = |at: Vec2| ramp(0.07, 0.0, noise::cloudy(at * vec2(0.55, 1.25), 2).abs());
    let folds = crease(warped + vec2(0.0, 0.025)) - crease(warped);
    let folded = ramp(-0.1, 0.5, noise::smooth(at * 0.6 + 5.0));
    let rim = ramp(2.5, 7.5, at.length());
    rgb(0xd8b78b).lerp(rgb(0xae8252), (0.28 + 0.6 * blotch + 0.5 * rim).clamp(0.0, 1.0))
        * (1.0 + 0.075 * folds * folded + 0.04 * noise::cloudy(at * 7.0, 3))
}

/// The pebbled grain of leather, lit from above.
fn pores(uv: Vec2) -> f32 {
    let height = |uv: Vec2| {
        let layer = |cells: i32| noise::tiled(uv * cells as f32 + 0.37, IVec2::splat(cells));
        layer(64).abs() + 0.6 * layer(128).abs() + 0.25 * layer(256)
    };
    0.085 * (height(uv) - height(uv + vec2(-0.002, 0.0026)))
}

fn yew(at: Vec2) -> Vec3 {
    let wave = noise::cloudy(at * vec2(0.13, 0.36) + 8.0, 3);
    let year = at.y * 2.3 + 5.0 * wave + 0.7 * noise::smooth(vec2(at.y * 1.7, 0.5));
    let season = year - year.floor();
    let late_wood = ramp(0.25, 0.9, season) * ramp(1.0, 0.88, season);
    let streak = noise::cloudy(vec2(at.x * 0.1, year * 0.33), 2);
    rgb(0xd2a36c).lerp(rgb(0x9c6134), (0.3 + 0.26 * late_wood + 0.4 * streak).clamp(0.0, 1.0))
}

fn fibres(uv: Vec2) -> f32 {
    let layer = |cells: IVec2| noise::tiled(uv * cells.as_vec2(), cells);
    0.025 * layer(ivec2(8, 256)) + 0.018 * layer(ivec2(32, 256))
}
