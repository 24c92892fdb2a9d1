//! The order in which moves are tried. Alpha-beta prunes most when the best comes first.

use tafl_rules::{Board, Move, Piece, Position};

use super::MAX_PLY;

const REMEMBERED: i32 = 1 << 30;
const TAKES_KING: i32 = 1 << 29;
const TAKES_SOLDIER: i32 = 1 << 28;
const KILLER: i32 = 1 << 27;
const HISTORY_LIMIT: i32 = 1 << 14;

const SIZE: usize = *Board::SIZES.end() as usize;
/// A move is its side, its origin, its axis and its place along that axis.
const HISTORY_SLOTS: usize = 2 * SIZE * SIZE * 2 * SIZE;

pub(super) struct Ordering {
    /// The moves still to try at every ply of the current line, the deepest ply's on top.
    stack: Vec<(i32, Move)>,
    /// Quiet moves that lately refuted something at each ply.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// How often each quiet move has refuted something anywhere.
    history: Vec<i32>,
}

/// Where one ply's moves begin on the stack.
#[derive(Clone, Copy)]
pub(super) struct Frame(usize);

impl Ordering {
    pub(super) fn new() -> Self {
        Self { stack: Vec::new(), killers: [[None; 2]; MAX_PLY], history: vec![0; HISTORY_SLOTS] }
    }

    /// Stacks the legal moves that `wanted` accepts, given what each would take.
    pub(super) fn open(
        &mut self,
        position: &Position,
        ply: usize,
        remembered: Option<Move>,
        wanted: impl Fn(Move, Option<Piece>) -> bool,
    ) -> Frame {
        let frame = Frame(self.stack.len());
        position.legal_moves().for_each(|mv| {
            let victim = position.best_victim(mv);
            if !wanted(mv, victim) {
                return;
            }
            let priority = match victim {
                _ if remembered == Some(mv) => REMEMBERED,
                Some(Piece::King) => TAKES_KING,
                Some(_) => TAKES_SOLDIER,
                None if self.killers[ply].contains(&Some(mv)) => KILLER,
                None => 0,
            };
            self.stack.push((priority + self.history[history_slot(position, mv)], mv));
        });
        frame
    }

    /// Takes the most promising move left. Most nodes stop after a few, so a full sort is wasted.
    pub(super) fn next(&mut self, frame: Frame) -> Option<Move> {
        let moves = self.stack[frame.0..].iter().enumerate();
        let (index, _) = moves.max_by_key(|&(_, &(priority, _))| priority)?;
        Some(self.stack.swap_remove(frame.0 + index).1)
    }

    pub(super) fn close(&mut self, frame: Frame) {
        self.stack.truncate(frame.0);
    }

    pub(super) fn reward(&mut self, position: &Position, mv: Move, depth: i32, ply: usize) {
        if position.best_victim(mv).is_some() {
            return;
        }
        if self.killers[ply][0] != Some(mv) {
            self.killers[ply] = [Some(mv), self.killers[ply][0]];
        }
        let (entry, bonus) = (&mut self.history[history_slot(position, mv)], depth * depth);
        *entry += bonus - *entry * bonus / HISTORY_LIMIT;
    }
}

fn history_slot(position: &Position, Move { from, to }: Move) -> usize {
    let origin = usize::from(from.file()) * SIZE + usize::from(from.rank());
    let along = if from.file() == to.file() { to.rank() } else { SIZE as u8 + to.file() };
    (position.to_move() as usize * SIZE * SIZE + origin) * 2 * SIZE + usize::from(along)
}
