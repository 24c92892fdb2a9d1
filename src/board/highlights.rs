//! Which marks the board shows. Each meaning has a shape of its own as well as a colour.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tablut_art::Mark;
use tafl_rules::{Move, Position, Reason, Square};

use super::{annotations::Annotations, selection::Selection, squares::Grid, visual::MarkerColor};
use crate::session::Session;

/// One mark, on or beside a square.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub square: Square,
    pub mark: Mark,
    pub color: MarkerColor,
    /// From the square's centre.
    pub offset: Vec2,
    /// Its direction and length.
    pub along: Vec2,
    /// Seconds before it appears.
    pub delay: f32,
}

/// Time for the piece to land before what it did is marked.
const AFTER_MOVE: f32 = 0.22;
const RING_SECONDS: f32 = 0.9;

/// Seconds until the sweep round a ring reaches one of its squares.
pub fn ring_delay(grid: &Grid, wall: &[Square], square: Square) -> f32 {
    let middle = wall.iter().map(|&square| grid.centre(square)).sum::<Vec2>() / wall.len() as f32;
    RING_SECONDS * (0.5 + (grid.centre(square) - middle).to_angle() / TAU)
}

pub(super) fn wanted(
    session: &Session,
    selection: &Selection,
    annotations: &Annotations,
    grid: &Grid,
) -> Vec<Marker> {
    let mut builder = MarkerBuilder { grid, marks: Vec::new() };
    let position = session.shown();
    let ending = position.outcome().map(|outcome| outcome.reason);
    builder.last_move(
        position,
        ending,
        if annotations.is_last_move_bad { MarkerColor::Danger } else { MarkerColor::LastMove },
    );
    if let Some(king) = position.board().king().filter(|_| !annotations.hides_roads) {
        position.roads().for_each(|exit| builder.road(king, exit, MarkerColor::Road));
    }
    match ending {
        Some(Reason::Ring) => builder.ring(&position.ring()),
        Some(Reason::ExitFort) => {
            position
                .board()
                .king()
                .inspect(|&king| _ = builder.put(king, Mark::Frame, MarkerColor::Gold, AFTER_MOVE));
        }
        Some(Reason::NoMove) => {
            for square in position.board().squares_of(position.to_move()) {
                builder.put(square, Mark::Circle, MarkerColor::Danger, AFTER_MOVE);
            }
        }
        _ => {}
    }
    builder.annotations(annotations);
    builder.selection(session.draft().is_none().then_some(position), selection);
    builder.marks
}

struct MarkerBuilder<'a> {
    grid: &'a Grid,
    marks: Vec<Marker>,
}

impl MarkerBuilder<'_> {
    fn put(&mut self, square: Square, mark: Mark, color: MarkerColor, delay: f32) -> &mut Marker {
        self.marks.push_mut(Marker {
            square,
            mark,
            color,
            offset: Vec2::ZERO,
            along: Vec2::X,
            delay,
        })
    }

    /// A line from one square's centre to its neighbour's.
    fn link(&mut self, from: Square, to: Square, mark: Mark, color: MarkerColor, delay: f32) {
        let along = self.grid.centre(to) - self.grid.centre(from);
        let link = self.put(from, mark, color, delay);
        (link.offset, link.along) = (along / 2.0, along);
    }

    /// The squares from one to another in line with it, both included.
    fn path(&self, from: Square, to: Square) -> Vec<Square> {
        std::iter::once(from).chain(Move { from, to }.path()).collect()
    }

    fn last_move(&mut self, position: &Position, ending: Option<Reason>, color: MarkerColor) {
        let Some(ply) = position.last_ply() else { return };
        if ending == Some(Reason::Escape) {
            self.road(ply.mv.from, ply.mv.to, MarkerColor::Gold);
            self.put(ply.mv.to, Mark::Frame, MarkerColor::Gold, AFTER_MOVE);
            return;
        }
        let path = self.path(ply.mv.from, ply.mv.to);
        for (step, pair) in path.windows(2).enumerate() {
            let delay = AFTER_MOVE * step as f32 / path.len() as f32;
            self.link(pair[0], pair[1], Mark::Stitches, color, delay);
        }
        self.put(ply.mv.from, Mark::Wash, color, 0.0);
        self.put(ply.mv.to, Mark::Frame, color, 0.0);
        for capture in ply.captures {
            self.put(capture.square, Mark::Cross, MarkerColor::Danger, 2.0 * AFTER_MOVE);
            for captor in capture.captors() {
                self.put(captor, Mark::Circle, MarkerColor::Danger, AFTER_MOVE);
            }
        }
    }

    fn road(&mut self, king: Square, exit: Square, color: MarkerColor) {
        let path = self.path(king, exit);
        let delay = |step: usize| AFTER_MOVE + 0.04 * step as f32;
        for (step, pair) in path.windows(2).enumerate() {
            self.put(pair[1], Mark::Wash, color, delay(step));
            self.link(pair[0], pair[1], Mark::Cord, MarkerColor::Road, delay(step));
        }
        let outward = (self.grid.centre(exit) - self.grid.centre(king)).normalize_or(Vec2::X);
        self.put(exit, Mark::Arrow, color, delay(path.len())).along = outward;
    }

    fn ring(&mut self, wall: &[Square]) {
        let grid = self.grid;
        for (index, &from) in wall.iter().enumerate() {
            let delay = AFTER_MOVE + ring_delay(grid, wall, from);
            self.put(from, Mark::Circle, MarkerColor::Danger, delay);
            for &to in &wall[index + 1..] {
                let apart = (grid.centre(to) - grid.centre(from)).abs();
                let corners =
                    [Square::new(from.file(), to.rank()), Square::new(to.file(), from.rank())];
                let cuts_corner =
                    apart == Vec2::ONE && corners.iter().any(|corner| wall.contains(corner));
                if apart.max_element() == 1.0 && !cuts_corner {
                    self.link(from, to, Mark::Cord, MarkerColor::Danger, delay);
                }
            }
        }
    }

    fn annotations(&mut self, annotations: &Annotations) {
        for &square in &annotations.squares {
            self.put(square, Mark::Wash, MarkerColor::Hint, AFTER_MOVE);
            self.put(square, Mark::Frame, MarkerColor::Hint, AFTER_MOVE);
        }
        for &square in &annotations.endangered {
            self.put(square, Mark::Brackets, MarkerColor::Danger, 2.0 * AFTER_MOVE);
        }
        if let Some(piece) = annotations.piece.or(annotations.arrow.map(|mv| mv.from)) {
            self.put(piece, Mark::Wash, MarkerColor::Hint, 0.0);
            self.put(piece, Mark::Circle, MarkerColor::Hint, 0.0);
        }
        if let Some(mv) = annotations.arrow {
            for pair in self.path(mv.from, mv.to).windows(2) {
                self.link(pair[0], pair[1], Mark::Cord, MarkerColor::Hint, 0.0);
            }
            let onward =
                (self.grid.centre(mv.to) - self.grid.centre(mv.from)).normalize_or(Vec2::X);
            self.put(mv.to, Mark::Arrow, MarkerColor::Hint, 0.0).along = onward;
        }
    }

    /// In the editor there is no position, and a piece may go anywhere.
    fn selection(&mut self, position: Option<&Position>, selection: &Selection) {
        if let Some(cursor) = selection.cursor {
            self.put(cursor, Mark::Brackets, MarkerColor::Cursor, 0.0);
        }
        let Some(held) = selection.held else { return };
        self.put(held, Mark::Frame, MarkerColor::Selection, 0.0);
        let landing =
            selection.pending.or(selection.drag.and_then(|point| self.grid.square_at(point)));
        let Some(position) = position else {
            return landing
                .into_iter()
                .for_each(|it| _ = self.put(it, Mark::Frame, MarkerColor::Selection, 0.0));
        };
        for square in position.destinations(held) {
            let delay = 0.012 * self.grid.centre(square).distance(self.grid.centre(held));
            self.put(square, Mark::Knot, MarkerColor::Selection, delay);
            if landing == Some(square) {
                // A finger hides the square itself, so the way there lights up too.
                self.put(square, Mark::Frame, MarkerColor::Selection, 0.0);
                for step in self.path(held, square).into_iter().skip(1) {
                    self.put(step, Mark::Wash, MarkerColor::Selection, 0.0);
                }
            }
        }
    }
}
