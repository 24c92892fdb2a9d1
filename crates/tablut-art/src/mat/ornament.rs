//! The grid, the border and the motifs on special squares.

use std::f32::consts::{FRAC_PI_4, FRAC_PI_8, SQRT_2};

use glam::{Vec2, Vec3, vec2};
use tafl_rules::{Piece, Variant};

use super::{Mat, centre};
use crate::{
    Style,
    pen::{Pen, Tool, polygon},
    picture::{Canvas, rgb},
};

struct Palette {
    tool: Tool,
    grid: Vec3,
    attackers: Vec3,
    defenders: Vec3,
    royal: Vec3,
}

impl Palette {
    fn of(style: Style) -> Self {
        let (tool, colours) = match style {
            Style::Hide => (Tool::Needle, [0x5a371c, 0x9c3f2a, 0x44657a, 0xe2b24a]),
            Style::Glass => (Tool::Knife, [0x4a2410, 0x62300f, 0x7d4419, 0xf1e2bf]),
        };
        let [grid, attackers, defenders, royal] = colours.map(rgb);
        Self { tool, grid, attackers, defenders, royal }
    }

    /// For motifs that pieces stand on, which must not blur their outlines.
    fn quiet_pen(&self, colour: Vec3) -> Pen {
        self.pen(colour.lerp(rgb(0xcaa472), 0.25), 0.021)
    }

    fn pen(&self, colour: Vec3, width: f32) -> Pen {
        Pen { tool: self.tool, colour, width }
    }
}

/// The squares that a variant marks, by their centres.
#[derive(Clone, PartialEq)]
pub struct Motifs(Vec<(Vec2, Motif)>);

#[derive(Clone, Copy, PartialEq)]
enum Motif {
    Throne,
    Camp,
    Lattice,
    Rosette,
}

impl Motifs {
    pub fn of(variant: &Variant) -> Self {
        let layout = variant.layout();
        let motif = |square| match layout.piece_at(square) {
            _ if variant.is_throne(square) || variant.is_corner(square) => Some(Motif::Throne),
            _ if variant.is_camp(square) => Some(Motif::Camp),
            Some(Piece::Attacker) => Some(Motif::Lattice),
            piece => piece.map(|_| Motif::Rosette),
        };
        let marked = |square| Some((centre(square, layout.size()), motif(square)?));
        Self(layout.squares().filter_map(marked).collect())
    }
}

pub(super) fn add(mat: Mat, motifs: &Motifs, canvas: &mut Canvas) {
    let palette = Palette::of(mat.style);
    grid(mat, &palette, canvas);
    border(mat, &palette, canvas);
    for &(at, motif) in &motifs.0 {
        match motif {
            Motif::Throne => throne(at, &palette, canvas),
            Motif::Camp => camp(at, &palette, canvas),
            _ if mat.on_points => {}
            Motif::Lattice => lattice(at, &palette, canvas),
            Motif::Rosette => rosette(at, &palette, canvas),
        }
    }
}

fn grid(mat: Mat, palette: &Palette, canvas: &mut Canvas) {
    let pen = palette.pen(palette.grid, 0.028_f32.max(3.5 * canvas.pixel()));
    let reach = mat.grid - if mat.on_points { 0.5 } else { 0.0 };
    // Stitches keep their size on the screen, so a large board has fewer to a square.
    let pitch = if mat.grid > 7.0 { 1.0 / 4.0 } else { 1.0 / 6.0 };
    for line in 0..=(2.0 * reach) as u32 {
        let at = line as f32 - reach;
        pen.line(canvas, vec2(at, -reach), vec2(at, reach), pitch, 0.36);
        pen.line(canvas, vec2(-reach, at), vec2(reach, at), pitch, 0.36);
    }
}

/// A zigzag between the grid's last line and a second line outside it.
fn border(mat: Mat, palette: &Palette, canvas: &mut Canvas) {
    let (inner, outer) = (mat.grid + 0.045, mat.grid + 0.155);
    let teeth = (mat.grid * 16.0) as u32;
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let point = |tooth: u32| {
            let out = if tooth.is_multiple_of(2) { inner } else { outer };
            side.rotate(vec2(out, inner * (2.0 * tooth as f32 / teeth as f32 - 1.0)))
        };
        for tooth in 0..teeth {
            palette.pen(palette.attackers, 0.03).stroke(canvas, point(tooth), point(tooth + 1));
        }
    }
    let frame = polygon(Vec2::ZERO, (outer + 0.045) * SQRT_2, 4, FRAC_PI_4);
    palette.pen(palette.defenders, 0.032).outline(canvas, &frame);
}

/// The attackers' squares: a diamond within a diamond.
fn lattice(at: Vec2, palette: &Palette, canvas: &mut Canvas) {
    let pen = palette.quiet_pen(palette.attackers);
    pen.outline(canvas, &polygon(at, 0.41, 4, 0.0));
    pen.outline(canvas, &polygon(at, 0.26, 4, 0.0));
    pen.satin(canvas, at - vec2(0.1, 0.0), vec2(0.1, 0.1), vec2(0.1, -0.1));
}

/// A square that no piece may enter: hatched, in a frame that shows around a piece.
fn camp(at: Vec2, palette: &Palette, canvas: &mut Canvas) {
    const REACH: f32 = 0.42;
    palette
        .pen(palette.attackers, 0.05)
        .outline(canvas, &polygon(at, REACH * SQRT_2, 4, FRAC_PI_4));
    for line in -3..=3 {
        let shift = line as f32 * REACH / 2.0;
        let start = vec2(shift.max(0.0), -shift.min(0.0)) - REACH;
        for mirror in [Vec2::ONE, vec2(-1.0, 1.0)] {
            let ends = [start, -vec2(start.y, start.x)].map(|end| at + end * mirror);
            palette.quiet_pen(palette.attackers).line(canvas, ends[0], ends[1], 1.0 / 6.0, 0.36);
        }
    }
}

/// The defenders' squares: two squares crossed into a star.
fn rosette(at: Vec2, palette: &Palette, canvas: &mut Canvas) {
    let pen = palette.quiet_pen(palette.defenders);
    pen.outline(canvas, &polygon(at, 0.41, 4, 0.0));
    pen.outline(canvas, &polygon(at, 0.41, 4, FRAC_PI_4));
}

/// The king's squares: a solid star of eight diamonds in a double frame.
fn throne(at: Vec2, palette: &Palette, canvas: &mut Canvas) {
    palette
        .pen(palette.attackers, 0.034)
        .outline(canvas, &polygon(at, 0.44 * SQRT_2, 4, FRAC_PI_4));
    palette.pen(palette.royal, 0.026).outline(canvas, &polygon(at, 0.39 * SQRT_2, 4, FRAC_PI_4));
    for point in 0..8 {
        let edge = |turn: f32| Vec2::from_angle(FRAC_PI_8 * (2.0 * point as f32 + turn)) * 0.195;
        let colour = if point % 2 == 0 { palette.attackers } else { palette.royal };
        palette.pen(colour, 0.026).satin(canvas, at, edge(0.0), edge(2.0));
    }
}
