//! What teaches the game, with nothing of how it is shown: lessons, puzzles, review and help.

mod draft;
mod lesson;
mod phrases;
mod puzzle;
mod question;
mod review;
mod solver;
mod threats;

pub use draft::Draft;
pub use lesson::{Lesson, Step};
pub use phrases::{army, number, percent};
pub use puzzle::{Puzzle, Theme};
pub use question::{Answer, Question};
pub use review::{Assessment, Fault, Review, Slip};
pub use solver::{Defence, Solver};
pub use threats::threatened;

use tafl_rules::{Move, Position};

/// The position after a legal move.
fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}
