//! What teaches the game, with nothing of how it is shown: lessons, puzzles, review and help.

mod draft;
mod hint;
mod lesson;
mod puzzle;
mod question;
mod review;
mod solver;
mod threats;

pub use draft::Draft;
pub use hint::hint_reason;
pub use lesson::{Lesson, Step};
pub use puzzle::{Puzzle, Theme};
pub use question::{Answer, Question};
pub use review::{Assessment, BadMove, Cause, Comparison, Judgement, Review};
pub use solver::{Defence, Solver};
pub use threats::threatened;

use tablut_text::t;
use tafl_engine::winning_move;
use tafl_rules::{Move, Outcome, Position};

/// The position after a legal move.
fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}

/// The same pieces, with the other side to move.
fn passed(position: &Position) -> Option<Position> {
    Position::from_setup(position.variant().clone(), position.board().clone(), !position.to_move())
        .ok()
}

/// A sentence, if the move just made loses the game, or lets the other side win at once.
fn immediate_loss(position: &Position) -> Option<String> {
    let winner = position.to_move();
    if let Some(Outcome { winner: won, reason }) = position.outcome() {
        return (won == Some(winner)).then(|| t!("reason-has-lost", winner, reason));
    }
    let mv = winning_move(position)?;
    let reason = after(position, mv).outcome().map(|outcome| outcome.reason);
    Some(t!("reason-will-lose", winner, reason, move = mv))
}
