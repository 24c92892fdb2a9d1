//! Which marks the board shows. Each meaning has a shape of its own as well as a colour.

use std::f32::consts::TAU;

use bevy::prelude::*;
use tablut_art::Mark;
use tafl_rules::{Move, Position, Reason, Square};

use super::{Advice, Dye, Grid, Hand};
use crate::play::GameInHand;

/// One mark, on or beside a square.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Stitching {
    pub square: Square,
    pub mark: Mark,
    pub dye: Dye,
    /// From the square's centre.
    pub offset: Vec2,
    /// Its direction and length.
    pub along: Vec2,
    /// Seconds before it appears.
    pub delay: f32,
}

/// Time for the piece to land before what it did is marked.
const AFTER_MOVE: f32 = 0.22;
pub const RING_SECONDS: f32 = 0.9;

pub(super) fn design(
    game: &GameInHand,
    hand: &Hand,
    advice: &Advice,
    grid: &Grid,
) -> Vec<Stitching> {
    let mut cloth = Cloth { grid, marks: Vec::new() };
    let position = game.shown();
    let ending = position.outcome().map(|outcome| outcome.reason);
    cloth.last_move(
        position,
        ending,
        if advice.slip.is_some() { Dye::Danger } else { Dye::LastMove },
    );
    if let Some(king) = position.board().king().filter(|_| !advice.hides_roads) {
        position.roads().for_each(|exit| cloth.road(king, exit, Dye::Road));
    }
    match ending {
        Some(Reason::Ring) => cloth.ring(&position.ring()),
        Some(Reason::ExitFort) => {
            position
                .board()
                .king()
                .inspect(|&king| _ = cloth.put(king, Mark::Frame, Dye::Gold, AFTER_MOVE));
        }
        Some(Reason::NoMove) => {
            for square in position.board().squares_of(position.to_move()) {
                cloth.put(square, Mark::Circle, Dye::Danger, AFTER_MOVE);
            }
        }
        _ => {}
    }
    cloth.advice(advice);
    cloth.hand(position, hand);
    cloth.marks
}

struct Cloth<'a> {
    grid: &'a Grid,
    marks: Vec<Stitching>,
}

impl Cloth<'_> {
    fn put(&mut self, square: Square, mark: Mark, dye: Dye, delay: f32) -> &mut Stitching {
        self.marks.push_mut(Stitching {
            square,
            mark,
            dye,
            offset: Vec2::ZERO,
            along: Vec2::X,
            delay,
        })
    }

    /// A length of thread from one square's centre to its neighbour's.
    fn link(&mut self, from: Square, to: Square, mark: Mark, dye: Dye, delay: f32) {
        let along = self.grid.centre(to) - self.grid.centre(from);
        let link = self.put(from, mark, dye, delay);
        (link.offset, link.along) = (along / 2.0, along);
    }

    /// The squares from one to another in line with it, both included.
    fn path(&self, from: Square, to: Square) -> Vec<Square> {
        std::iter::once(from).chain(Move { from, to }.path()).collect()
    }

    fn last_move(&mut self, position: &Position, ending: Option<Reason>, dye: Dye) {
        let Some(ply) = position.last_ply() else { return };
        if ending == Some(Reason::Escape) {
            self.road(ply.mv.from, ply.mv.to, Dye::Gold);
            self.put(ply.mv.to, Mark::Frame, Dye::Gold, AFTER_MOVE);
            return;
        }
        let path = self.path(ply.mv.from, ply.mv.to);
        for (step, pair) in path.windows(2).enumerate() {
            let delay = AFTER_MOVE * step as f32 / path.len() as f32;
            self.link(pair[0], pair[1], Mark::Stitches, dye, delay);
        }
        self.put(ply.mv.from, Mark::Wash, dye, 0.0);
        self.put(ply.mv.to, Mark::Frame, dye, 0.0);
        for capture in ply.captures {
            self.put(capture.square, Mark::Cross, Dye::Danger, 2.0 * AFTER_MOVE);
            for captor in capture.captors() {
                self.put(captor, Mark::Circle, Dye::Danger, AFTER_MOVE);
            }
        }
    }

    fn road(&mut self, king: Square, exit: Square, dye: Dye) {
        let path = self.path(king, exit);
        let delay = |step: usize| AFTER_MOVE + 0.04 * step as f32;
        for (step, pair) in path.windows(2).enumerate() {
            self.put(pair[1], Mark::Wash, dye, delay(step));
            self.link(pair[0], pair[1], Mark::Cord, Dye::Road, delay(step));
        }
        let outward = (self.grid.centre(exit) - self.grid.centre(king)).normalize_or(Vec2::X);
        self.put(exit, Mark::Arrow, dye, delay(path.len())).along = outward;
    }

    fn ring(&mut self, wall: &[Square]) {
        let grid = self.grid;
        let middle =
            wall.iter().map(|&square| grid.centre(square)).sum::<Vec2>() / wall.len() as f32;
        for (index, &from) in wall.iter().enumerate() {
            let delay =
                AFTER_MOVE + RING_SECONDS * (0.5 + (grid.centre(from) - middle).to_angle() / TAU);
            self.put(from, Mark::Circle, Dye::Danger, delay);
            for &to in &wall[index + 1..] {
                let apart = (grid.centre(to) - grid.centre(from)).abs();
                let corners =
                    [Square::new(from.file(), to.rank()), Square::new(to.file(), from.rank())];
                let cuts_corner =
                    apart == Vec2::ONE && corners.iter().any(|corner| wall.contains(corner));
                if apart.max_element() == 1.0 && !cuts_corner {
                    self.link(from, to, Mark::Cord, Dye::Danger, delay);
                }
            }
        }
    }

    fn advice(&mut self, advice: &Advice) {
        for &square in &advice.squares {
            self.put(square, Mark::Wash, Dye::Advice, AFTER_MOVE);
            self.put(square, Mark::Frame, Dye::Advice, AFTER_MOVE);
        }
        for &square in &advice.endangered {
            self.put(square, Mark::Brackets, Dye::Danger, 2.0 * AFTER_MOVE);
        }
        if let Some(piece) = advice.piece.or(advice.arrow.map(|mv| mv.from)) {
            self.put(piece, Mark::Wash, Dye::Advice, 0.0);
            self.put(piece, Mark::Circle, Dye::Advice, 0.0);
        }
        if let Some(mv) = advice.arrow {
            for pair in self.path(mv.from, mv.to).windows(2) {
                self.link(pair[0], pair[1], Mark::Cord, Dye::Advice, 0.0);
            }
            let onward =
                (self.grid.centre(mv.to) - self.grid.centre(mv.from)).normalize_or(Vec2::X);
            self.put(mv.to, Mark::Arrow, Dye::Advice, 0.0).along = onward;
        }
    }

    fn hand(&mut self, position: &Position, hand: &Hand) {
        if let Some(cursor) = hand.cursor {
            self.put(cursor, Mark::Brackets, Dye::Cursor, 0.0);
        }
        let Some(held) = hand.held else { return };
        self.put(held, Mark::Frame, Dye::Choice, 0.0);
        let landing = hand.pending.or(hand.drag.and_then(|point| self.grid.square_at(point)));
        for square in position.destinations(held) {
            let delay = 0.012 * self.grid.centre(square).distance(self.grid.centre(held));
            self.put(square, Mark::Knot, Dye::Choice, delay);
            if landing == Some(square) {
                // A finger hides the square itself, so the way there lights up too.
                self.put(square, Mark::Frame, Dye::Choice, 0.0);
                for step in self.path(held, square).into_iter().skip(1) {
                    self.put(step, Mark::Wash, Dye::Choice, 0.0);
                }
            }
        }
    }
}
