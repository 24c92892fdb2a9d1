//! The guesses by which the search spends its time where the game is likely to be decided.
//! None of them can make up a forced result: they can only put off finding one.

use crate::score;

/// Near the leaves, a lead of this much for each remaining ply is taken to be safe.
const SAFE_LEAD_PER_PLY: i32 = 55;
const SAFE_LEAD_DEPTH: i32 = 5;
/// Near the leaves, quiet moves are not expected to gain more than this for each remaining ply.
const QUIET_GAIN_PER_PLY: i32 = 100;

/// A node with no threat against it.
#[derive(Clone, Copy)]
pub(super) struct QuietNode {
    pub(super) evaluation: i32,
    /// Whether the side to move stands better than at its last turn.
    pub(super) improving: bool,
}

/// A score of at least `beta`, if the side to move is so far ahead that no move need be tried.
#[inline]
pub(super) fn safe_lead(quiet_node: QuietNode, depth: i32, beta: i32) -> Option<i32> {
    let is_safe = depth <= SAFE_LEAD_DEPTH
        && !score::is_decided(beta)
        && quiet_node.evaluation - SAFE_LEAD_PER_PLY * depth >= beta;
    is_safe.then_some((quiet_node.evaluation + beta) / 2)
}

/// Whether a node has tried enough moves to give up on those with only their history.
#[inline]
pub(super) fn has_tried_enough(quiet_node: QuietNode, tried: i32, depth: i32, alpha: i32) -> bool {
    let hopeless = depth <= 3 && quiet_node.evaluation + QUIET_GAIN_PER_PLY * (depth + 1) <= alpha;
    let enough = (8 + 3 * depth * depth) / if quiet_node.improving { 1 } else { 2 };
    tried >= if hopeless { enough.min(3) } else { enough }
}

/// How many plies to spare on a quiet move that comes late in the order.
#[inline]
pub(super) fn reduction(depth: i32, tried: i32, history: i32, on_best_line: bool) -> i32 {
    let sixteenths = 16 + log(depth) * log(tried) / 72 - history / 512;
    (sixteenths / 16 - i32::from(on_best_line)).clamp(0, (depth - 2).max(0))
}

/// Close to 16 × log₂, with no float to differ between platforms.
#[inline]
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + (number.max(1) << 4 >> whole) - 16
}
