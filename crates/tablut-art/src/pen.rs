//! Lines on a canvas: sewn in thread, or cut into wood.

use glam::{Vec2, Vec3, Vec4, vec2};

use crate::{
    noise,
    picture::{Canvas, blend, ramp, rgb},
};

/// Light falls from the top left.
const TOWARDS_LIGHT: Vec2 = vec2(-0.6, 0.8);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tool {
    Needle,
    Knife,
}

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub(crate) tool: Tool,
    pub(crate) colour: Vec3,
    pub(crate) width: f32,
}

impl Pen {
    /// One stitch or one cut.
    pub(crate) fn stroke(self, canvas: &mut Canvas, from: Vec2, to: Vec2) {
        let (radius, soft) = (self.width / 2.0, canvas.pixel() * 0.75);
        let (along, length) = ((to - from).normalize_or(Vec2::X), from.distance(to));
        let offset = |at: Vec2| at - from - along * (at - from).dot(along).clamp(0.0, length);
        let tone = 1.0 + 0.1 * noise::smooth((from + to) * 31.7);
        let reach = 2.5 * radius + soft;
        canvas.overlay(from.min(to) - reach, from.max(to) + reach, |at| {
            let across = offset(at);
            let cover = ramp(radius + soft, radius - soft, across.length());
            let facing = (across / radius).clamp_length_max(1.0).dot(TOWARDS_LIGHT);
            let beside = offset(at + TOWARDS_LIGHT * radius * 0.7).length();
            let rim = ramp(1.7 * radius, 0.5 * radius, beside);
            let (under, shade) = match self.tool {
                Tool::Needle => {
                    let run = (at - from).dot(along);
                    let twist = ((run + 1.1 * across.perp_dot(along)) / self.width * 4.4).sin();
                    let dip = ramp(-radius, 1.5 * radius, run.min(length - run));
                    let round = 1.0 - 0.25 * (across / radius).length_squared().min(1.0);
                    let shade = (0.98 + 0.2 * facing + 0.11 * twist) * round * (0.72 + 0.28 * dip);
                    (rgb(0x1c0e05).extend(0.42 * rim), shade * tone)
                }
                Tool::Knife => (rgb(0xffe2b0).extend(0.3 * rim), 0.92 - 0.28 * facing),
            };
            blend(under, Vec4::from((self.colour * shade, cover)))
        });
    }

    /// A straight line: a row of stitches about `pitch` apart, or one long cut.
    pub(crate) fn line(self, canvas: &mut Canvas, from: Vec2, to: Vec2, pitch: f32, gap: f32) {
        if self.tool == Tool::Knife {
            return self.stroke(canvas, from, to);
        }
        let count = (from.distance(to) / pitch).round().max(1.0);
        // No hand sews dead straight.
        let hole = |step: f32| {
            let at = from.lerp(to, step / count);
            at + vec2(noise::smooth(at * 9.1), noise::smooth(at * 8.3 + 40.0)) * self.width * 0.16
        };
        for step in (0..count as u32).map(|step| step as f32) {
            self.stroke(canvas, hole(step + gap / 2.0), hole(step + 1.0 - gap / 2.0));
        }
    }

    /// A closed outline in close stitches.
    pub(crate) fn outline(self, canvas: &mut Canvas, corners: &[Vec2]) {
        for (index, &from) in corners.iter().enumerate() {
            self.line(canvas, from, corners[(index + 1) % corners.len()], 4.5 * self.width, 0.16);
        }
    }

    /// Fills the parallelogram on `corner` with strokes that run along `stroke`, side by side.
    pub(crate) fn satin(self, canvas: &mut Canvas, corner: Vec2, stroke: Vec2, spread: Vec2) {
        let breadth = stroke.normalize().perp_dot(spread).abs();
        let count = (breadth / self.width).round().max(1.0);
        for step in 0..count as u32 {
            let from = corner + spread * (step as f32 + 0.5) / count;
            self.stroke(canvas, from, from + stroke);
        }
    }
}

/// The corners of a regular polygon, the first of them `turn` radians from the x axis.
pub(crate) fn polygon(centre: Vec2, radius: f32, corners: u32, turn: f32) -> Vec<Vec2> {
    let angle = |corner| turn + std::f32::consts::TAU * corner as f32 / corners as f32;
    (0..corners).map(|corner| centre + Vec2::from_angle(angle(corner)) * radius).collect()
}
