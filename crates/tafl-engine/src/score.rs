//! Scores are from the view of the side to move.

use tafl_rules::{Outcome, Side};

pub(crate) const WIN: i32 = 30_000;
pub(crate) const INFINITE: i32 = 31_000;
const SLOWEST_WIN: i32 = WIN - 1_000;

/// Nearer wins score higher, so the engine wins by the shortest way and resists the longest.
pub(crate) fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

pub(crate) fn is_decided(score: i32) -> bool {
    score.abs() >= SLOWEST_WIN
}

/// The score of a game that has ended, for the side that would be to move.
pub fn final_score(outcome: Outcome, to_move: Side) -> i32 {
    of_outcome(outcome, to_move, 0)
}

/// A score as the side that has just moved sees it.
pub fn score_before(score: i32) -> i32 {
    hastened(-score, -1)
}

pub(crate) fn of_outcome(outcome: Outcome, to_move: Side, ply: usize) -> i32 {
    match outcome.winner {
        None => 0,
        Some(winner) if winner == to_move => win_at(ply),
        Some(_) => -win_at(ply),
    }
}

/// The same score with any win or loss in it `plies` nearer.
pub(crate) fn hastened(score: i32, plies: i32) -> i32 {
    if is_decided(score) { score + score.signum() * plies } else { score }
}

/// The plies to the end of the game, if the score is a forced win or loss.
pub fn plies_to_end(score: i32) -> Option<i32> {
    is_decided(score).then_some(WIN - score.abs())
}

/// The score with a bonus that varies play. A forced result stays exact.
pub(crate) fn shifted(score: i32, by: i32) -> i32 {
    if is_decided(score) { score } else { score + by }
}
