//! The guesses by which the search spends its time where the game is likely to be decided.
//! None of them can make up a forced result: they can only put off finding one.

use tafl_rules::Side;

use super::{Search, line::Repeats};
use crate::score;

/// Near the leaves, a lead of this much for each remaining ply is taken to be safe.
const SAFE_LEAD_PER_PLY: i32 = 90;
const SAFE_LEAD_DEPTH: i32 = 5;
/// With fewer pieces, having to move may well be what loses.
const PIECES_FOR_A_PASS: u16 = 4;

/// A node with no threat against it.
#[derive(Clone, Copy)]
pub(super) struct Calm {
    pub(super) evaluation: i32,
    /// Whether the side to move stands better than at its last turn.
    pub(super) improving: bool,
}

impl Search<'_> {
    /// A score of at least `beta`, if the side to move is so far ahead that no move need be tried.
    #[inline]
    pub(super) fn safe_lead(
        &mut self,
        calm: Calm,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> Option<i32> {
        if score::is_decided(beta) || calm.evaluation < beta {
            return None;
        }
        let margin = SAFE_LEAD_PER_PLY * depth - 0 * i32::from(calm.improving);
        if depth <= SAFE_LEAD_DEPTH && calm.evaluation - margin >= beta {
            return Some((calm.evaluation + beta) / 2);
        }
        let side: Side = self.position.to_move();
        let may_pass = depth >= 2
            && self.frames[ply].arrived_by.is_some()
            && self.position.board().count(side) >= PIECES_FOR_A_PASS
            && self.position.plies_left().is_none_or(|left| left > 2 * depth as usize);
        if !may_pass {
            return None;
        }
        let pass = self.position.pass();
        (self.frames[ply + 1].arrived_by, self.frames[ply + 1].repeats) =
            (None, Repeats::default());
        let score = -self.alpha_beta(depth - 3 - depth / 4, ply + 1, -beta, 1 - beta);
        self.position.undo_pass(pass);
        (score >= beta).then_some(if score::is_decided(score) { beta } else { score })
    }
}

/// Whether a node has tried enough moves to give up on those with only their history.
#[inline]
pub(super) fn has_tried_enough(calm: Calm, tried: i32, depth: i32, alpha: i32) -> bool {
    let hopeless = depth <= 3 && calm.evaluation + 100 + 100 * depth <= alpha;
    let enough = (8 + 3 * depth * depth) / if calm.improving { 1 } else { 2 };
    tried >= if hopeless { enough.min(3) } else { enough }
}

/// How many plies to spare on a quiet move that comes late in the order.
#[inline]
pub(super) fn reduction(depth: i32, tried: i32, history: i32, on_best_line: bool) -> i32 {
    let sixteenths = 8 + log(depth) * log(tried) / 72 - history / 512;
    (sixteenths / 16 - i32::from(on_best_line)).clamp(0, (depth - 2).max(0))
}

/// Close to 16 × log₂, with no float to differ between platforms.
#[inline]
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + (number.max(1) << 4 >> whole) - 16
}
