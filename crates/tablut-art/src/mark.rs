//! Marks that are laid on the board during play. They are pale, to be tinted.

use std::f32::consts::{FRAC_PI_4, SQRT_2, TAU};

use glam::{Vec2, Vec3, vec2};

use crate::{
    Picture,
    pen::{Pen, Tool, polygon},
    picture::{Canvas, ramp},
};

/// Each fills one square. Those with a direction point along x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A small round knot.
    Knot,
    /// A sewn circle.
    Circle,
    /// A sewn square with a wash inside.
    Frame,
    /// A patch of dye.
    Wash,
    /// Four corner brackets.
    Brackets,
    /// A cross stitch.
    Cross,
    /// Running stitches.
    Stitches,
    /// A thick twisted cord.
    Cord,
    /// An arrowhead.
    Arrow,
    /// A soft round spot.
    Blur,
    /// A splinter.
    Chip,
}

impl Mark {
    pub fn picture(self) -> Picture {
        let mut canvas = Canvas::paint(128, 0.5, |at| Vec3::ONE.extend(self.dye(at)));
        self.sew(&mut canvas);
        canvas.picture
    }

    fn dye(self, at: Vec2) -> f32 {
        let patch = ramp(0.085, 0.06, (at.abs() - 0.4).max(Vec2::ZERO).length());
        match self {
            Self::Wash => patch,
            Self::Frame => 0.33 * patch,
            Self::Circle => 0.22 * ramp(0.44, 0.42, at.length()),
            Self::Blur => ramp(0.5, 0.08, at.length()),
            Self::Chip => ramp(0.48, 0.42, at.x.abs() + 1.7 * (at.y + 0.2 * at.x).abs()),
            _ => 0.0,
        }
    }

    fn sew(self, canvas: &mut Canvas) {
        let pen = |width| Pen { tool: Tool::Needle, colour: Vec3::splat(0.95), width };
        match self {
            Self::Knot => {
                for turn in (0..7).map(|step| Vec2::from_angle(TAU * step as f32 / 7.0)) {
                    pen(0.075).stroke(
                        canvas,
                        turn.rotate(vec2(0.09, -0.04)),
                        turn.rotate(vec2(0.07, 0.06)),
                    );
                }
                pen(0.11).stroke(canvas, vec2(-0.015, -0.015), vec2(0.015, 0.015));
            }
            Self::Circle => pen(0.06).outline(canvas, &polygon(Vec2::ZERO, 0.43, 16, 0.0)),
            Self::Frame => {
                pen(0.05).outline(canvas, &polygon(Vec2::ZERO, 0.44 * SQRT_2, 4, FRAC_PI_4))
            }
            Self::Brackets => {
                for corner in polygon(Vec2::ZERO, 0.42 * SQRT_2, 4, FRAC_PI_4) {
                    pen(0.085).stroke(canvas, corner, corner * vec2(0.45, 1.0));
                    pen(0.085).stroke(canvas, corner, corner * vec2(1.0, 0.45));
                }
            }
            Self::Cross => {
                pen(0.07).stroke(canvas, vec2(-0.15, -0.15), vec2(0.15, 0.15));
                pen(0.07).stroke(canvas, vec2(-0.15, 0.15), vec2(0.15, -0.15));
            }
            Self::Stitches => {
                pen(0.06).line(canvas, vec2(-0.5, 0.0), vec2(0.5, 0.0), 1.0 / 3.0, 0.5)
            }
            Self::Cord => {
                for middle in (-4..=4).map(|step| vec2(step as f32 / 7.0, 0.0)) {
                    pen(0.065).stroke(
                        canvas,
                        middle - vec2(0.09, 0.028),
                        middle + vec2(0.09, 0.028),
                    );
                }
            }
            Self::Arrow => {
                pen(0.1).stroke(canvas, vec2(-0.1, 0.22), vec2(0.16, 0.0));
                pen(0.1).stroke(canvas, vec2(-0.1, -0.22), vec2(0.16, 0.0));
            }
            Self::Wash | Self::Blur | Self::Chip => {}
        }
    }
}
