use std::io::Cursor;

use glam::{Vec2, Vec3, Vec4, vec2};

/// A square image: rows from the top, four bytes a pixel, alpha not premultiplied.
#[derive(Clone)]
pub struct Picture {
    pub size: u32,
    pub pixels: Vec<[u8; 4]>,
}

pub(crate) const fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller of the two.
pub(crate) fn ramp(from: f32, to: f32, at: f32) -> f32 {
    let t = ((at - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub(crate) fn pack(colour: Vec4) -> [u8; 4] {
    (colour * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}

pub(crate) fn unpack(pixel: [u8; 4]) -> Vec4 {
    Vec4::from_array(pixel.map(f32::from)) / 255.0
}

/// A square of values, each from its column and row.
pub(crate) fn grid<T>(size: usize, value: impl Fn(usize, usize) -> T) -> Vec<T> {
    // A browser optimises a hot function only for its next call, so each row is a call.
    #[inline(never)]
    fn add_row<T>(values: &mut Vec<T>, size: usize, row: usize, value: impl Fn(usize, usize) -> T) {
        values.extend((0..size).map(|column| value(column, row)));
    }
    let mut values = Vec::with_capacity(size * size);
    (0..size).for_each(|row| add_row(&mut values, size, row, &value));
    values
}

/// Clear pixels lend no colour, so edges get no fringe.
#[inline]
fn mean(pixels: [[u8; 4]; 4]) -> [u8; 4] {
    let [a, b, c, d] = pixels;
    if a[3] & b[3] & c[3] & d[3] == 255 {
        let sum = |at: usize| a[at] as u16 + b[at] as u16 + c[at] as u16 + d[at] as u16;
        return std::array::from_fn(|at| ((sum(at) + 2) / 4) as u8);
    }
    let (mut sum, mut alpha) = (Vec3::ZERO, 0.0);
    for pixel in pixels.map(unpack) {
        let weight = pixel.w + 1e-4;
        sum += pixel.truncate() * weight;
        alpha += weight;
    }
    pack((sum / alpha).extend(alpha / 4.0))
}

impl Picture {
    /// Paints each pixel from its centre, with (0, 0) top left and (1, 1) bottom right.
    pub(crate) fn paint(size: u32, colour: impl Fn(Vec2) -> Vec4) -> Self {
        let centre = |column, row| (vec2(column as f32, row as f32) + 0.5) / size as f32;
        Self { size, pixels: grid(size as usize, |column, row| pack(colour(centre(column, row)))) }
    }

    /// `None` unless the file holds a square picture.
    pub fn from_webp(file: &[u8]) -> Option<Self> {
        let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).ok()?;
        let (size, height) = decoder.dimensions();
        let mut bytes = vec![0; decoder.output_buffer_size().filter(|_| size == height)?];
        decoder.read_image(&mut bytes).ok()?;
        let pixels = if decoder.has_alpha() {
            bytes.as_chunks().0.to_vec()
        } else {
            bytes.as_chunks().0.iter().map(|&[red, green, blue]| [red, green, blue, 255]).collect()
        };
        Some(Self { size, pixels })
    }

    /// The picture at half its size.
    pub fn halved(&self) -> Self {
        let (size, stride) = (self.size / 2, self.size as usize);
        let pixels = grid(size as usize, |column, row| {
            let block = &self.pixels[2 * (row * stride + column)..];
            mean([block[0], block[1], block[stride], block[stride + 1]])
        });
        Self { size, pixels }
    }
}

/// A picture addressed in squares, with the origin in its middle and y up.
pub(crate) struct Canvas {
    pub(crate) picture: Picture,
    half_width: f32,
}

impl Canvas {
    pub(crate) fn paint(size: u32, half_width: f32, colour: impl Fn(Vec2) -> Vec4) -> Self {
        let place = |uv: Vec2| vec2(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y) * half_width;
        Self { picture: Picture::paint(size, |uv| colour(place(uv))), half_width }
    }

    /// The width of one pixel.
    pub(crate) fn pixel(&self) -> f32 {
        2.0 * self.half_width / self.picture.size as f32
    }

    /// Lays `colour` over the pixels between two corners.
    pub(crate) fn overlay(&mut self, min: Vec2, max: Vec2, colour: impl Fn(Vec2) -> Vec4) {
        let (size, pixel, half) = (self.picture.size, self.pixel(), self.half_width);
        let span = |from: f32, to: f32| (from / pixel) as u32..((to / pixel) as u32 + 1).min(size);
        for row in span(half - max.y, half - min.y) {
            for column in span(half + min.x, half + max.x) {
                let at = vec2(column as f32 + 0.5, row as f32 + 0.5) * pixel;
                let over = colour(vec2(at.x - half, half - at.y));
                if over.w > 0.002 {
                    let target = &mut self.picture.pixels[(row * size + column) as usize];
                    *target = pack(blend(unpack(*target), over));
                }
            }
        }
    }
}

pub(crate) fn blend(under: Vec4, over: Vec4) -> Vec4 {
    let through = under.w * (1.0 - over.w);
    let alpha = over.w + through;
    ((over.truncate() * over.w + under.truncate() * through) / alpha.max(1e-6)).extend(alpha)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opaque_pixels_are_averaged() {
        let pixels =
            vec![[255, 0, 1, 255], [255, 10, 1, 255], [255, 20, 1, 255], [255, 30, 0, 255]];
        assert_eq!(Picture { size: 2, pixels }.halved().pixels, [[255, 15, 1, 255]]);
    }
}
