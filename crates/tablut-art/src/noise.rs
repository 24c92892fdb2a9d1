use glam::{IVec2, Vec2, ivec2, vec2};

use crate::picture::grid;

/// A fixed random number from 0 to 1 for each pair of integers.
pub(crate) fn random(cell: IVec2) -> f32 {
    let mut bits =
        (cell.x as u32).wrapping_mul(0x27d4_eb2d) ^ (cell.y as u32).wrapping_mul(0x9e37_79b1);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0xc2b2_ae35);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// The cell that a point is in and its place there. `floor` would be a slow call on plain x86-64.
#[inline]
fn split(at: Vec2) -> (IVec2, Vec2) {
    let towards_zero = at.as_ivec2();
    let cell = towards_zero - IVec2::from(at.cmplt(towards_zero.as_vec2()));
    (cell, at - cell.as_vec2())
}

/// Smooth noise from −1 to 1 that repeats every `period`, a power of two along each axis.
pub(crate) fn tiled(at: Vec2, period: IVec2) -> f32 {
    let (cell, t) = split(at);
    let t = t * t * (3.0 - 2.0 * t);
    let corner = |x, y| random((cell + ivec2(x, y)) & (period - 1));
    let along = |y| corner(0, y) + (corner(1, y) - corner(0, y)) * t.x;
    2.0 * (along(0) + (along(1) - along(0)) * t.y) - 1.0
}

pub(crate) fn smooth(at: Vec2) -> f32 {
    tiled(at, IVec2::splat(1 << 16))
}

/// Several sizes of noise together, each turned so that no grid shows.
pub(crate) fn cloudy(mut at: Vec2, octaves: u32) -> f32 {
    let (mut sum, mut weight) = (0.0, 0.55);
    for _ in 0..octaves {
        sum += weight * smooth(at);
        at = Vec2::new(1.6, 1.2).rotate(at) + 7.3;
        weight *= 0.58;
    }
    sum
}

/// A costly function of the unit square, sampled once and then read by interpolation. It wraps.
pub(crate) struct Field<T> {
    size: i32,
    values: Vec<T>,
}

impl<T: Copy + std::ops::Add<Output = T> + std::ops::Mul<f32, Output = T>> Field<T> {
    /// `size` is a power of two.
    pub(crate) fn sample(size: i32, value: impl Fn(Vec2) -> T) -> Self {
        let uv = |column, row| vec2(column as f32, row as f32) / size as f32;
        Self { size, values: grid(size as usize, |column, row| value(uv(column, row))) }
    }

    #[inline]
    pub(crate) fn at(&self, uv: Vec2) -> T {
        let (cell, t) = split(uv * self.size as f32);
        let corner = |x, y| {
            let cell = (cell + ivec2(x, y)) & (self.size - 1);
            self.values[(cell.y * self.size + cell.x) as usize]
        };
        let along = |y| corner(0, y) * (1.0 - t.x) + corner(1, y) * t.x;
        along(0) * (1.0 - t.y) + along(1) * t.y
    }
}
