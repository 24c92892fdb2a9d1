//! What the game is played on: a reindeer hide or a board of yew, marked out for one variant.

mod ground;
mod ornament;

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
pub use ornament::Motifs;
use tafl_rules::Square;

use crate::{
    Picture, Shape, Style, noise,
    picture::{Canvas, ramp, rgb},
};

/// The centre of a square on a board of this size.
pub fn centre(square: Square, size: u8) -> Vec2 {
    vec2(square.file().into(), square.rank().into()) - f32::from(size - 1) / 2.0
}

/// A mat for a board of one size.
#[derive(Clone, Copy, PartialEq)]
pub struct Mat {
    style: Style,
    /// From the centre to the grid's outer line.
    grid: f32,
    /// The border grows with the board, so that it keeps room for the coordinates.
    border: f32,
    /// Pieces stand where lines cross, and not between them.
    on_points: bool,
}

impl Mat {
    /// Whether a board of this size can be played on its points.
    pub fn offers_points(size: u8) -> bool {
        size == 19
    }

    pub fn new(style: Style, size: u8, on_points: bool) -> Self {
        let (grid, on_points) = (f32::from(size) / 2.0, on_points && Self::offers_points(size));
        Self { style, grid, border: 0.45 + grid / 12.0, on_points }
    }

    pub fn style(self) -> Style {
        self.style
    }

    /// From the centre to the side of the picture.
    pub fn half_width(self) -> f32 {
        self.grid + self.border
    }

    /// From the centre to the line on which coordinates are written.
    pub fn lettering(self) -> f32 {
        self.grid + 0.5 * self.border
    }

    /// From the centre to the side of [`Self::shadow`].
    pub fn shadow_half_width(self) -> f32 {
        self.half_width() + 0.6
    }

    /// From the playing surface down to the table.
    pub fn thickness(self) -> f32 {
        match self.style {
            Style::Hide => 0.07,
            Style::Glass => 0.34,
        }
    }

    /// The mat from above, clear outside its edge.
    pub(crate) fn picture(self, motifs: &Motifs, resolution: u32) -> Picture {
        let mut canvas = ground::paint(self, resolution);
        ornament::add(self, motifs, &mut canvas);
        canvas.picture
    }

    /// The mat's outline in one colour, which is quick to paint.
    pub fn blank(self) -> Picture {
        let colour = |at| rgb(0xc49d6e).extend(ramp(-0.05, 0.05, self.depth(at)));
        Canvas::paint(96, self.half_width(), colour).picture
    }

    /// The soft shadow around the mat.
    pub fn shadow(self) -> Picture {
        let darkness = |at: Vec2| 0.75 * ramp(-0.42, 0.16, self.depth(at + vec2(-0.03, 0.07)));
        Canvas::paint(96, self.shadow_half_width(), |at| Vec3::ZERO.extend(darkness(at))).picture
    }

    /// The mat as a solid with its playing surface at z = 0, mapped to its picture.
    pub fn shape(self) -> Shape {
        // Each ring's distance in from the edge, and its share of the way down to the table.
        let rings = [(0.0, 1.0), (0.0, 0.55), (0.008, 0.16), (0.03, 0.04), (0.07, 0.0), (0.2, 0.0)];
        Shape::from_rings(rings.len() + 1, 480, |ring, turn| {
            let Some(&(inset, drop)) = rings.get(ring) else {
                return (Vec3::ZERO, Vec2::splat(0.5));
            };
            let way = Vec2::from_angle(TAU * turn);
            let inward = |inset: f32| way * (self.edge(way) - inset) / way.abs().max_element();
            // The side borrows its colour from just inside the edge, where the picture is opaque.
            let uv =
                inward(f32::max(inset, 0.025 + 0.05 * drop)) * vec2(0.5, -0.5) / self.half_width();
            (inward(inset).extend(-drop * self.thickness()), uv + 0.5)
        })
    }

    /// Half the side of the square on which the edge lies in this direction.
    fn edge(self, towards: Vec2) -> f32 {
        let on_square = towards / towards.abs().max_element().max(1e-6);
        let to_corner = (1.0 - on_square.abs().min_element()) * self.grid;
        let rounding = |radius: f32| {
            let past = (radius - to_corner).max(0.0);
            0.3 * past * past / radius
        };
        match self.style {
            // A stretched hide sags between the corners it was pegged by.
            Style::Hide => {
                let sag = 0.12 * ramp(0.2, 0.55 * self.grid, to_corner);
                let wander = 0.085 * noise::cloudy(on_square * self.grid * 0.8 + 11.0, 5);
                self.grid + self.border * (0.93 - sag + wander) - rounding(0.5)
            }
            Style::Glass => self.grid + self.border * 0.9 - rounding(0.2),
        }
    }

    /// How far a point lies inside the edge.
    fn depth(self, at: Vec2) -> f32 {
        self.edge(at) - at.abs().max_element()
    }
}
