//! The foot of the ladder. Like a small child, it picks a piece and then finds the best square for
//! it, with no thought of the answer. It always lets its king escape, and never gives a game away
//! by its own move if it has another.

use tafl_rules::{Move, Piece, Position, Side};

use super::evaluation::evaluate_heedlessly;
use crate::{Line, Reply, random::SeededRng, score};

/// How often it sees that the piece it picked can take the king, or open a road for him, in percent.
const SEES_THE_KING: i32 = 25;
/// A move up to this much worse than the best may be chosen.
const SLACK: i32 = 60;

/// What a move comes to, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Loses,
    /// It opens a road for the other side's king.
    Unblocks,
    /// It takes the king or opens a road, unseen. Two roads at once are never seen.
    Overlooked,
    OfAnotherPiece,
    OfThePickedPiece,
    Escapes,
}

pub(crate) fn beginner(position: &Position, seed: u64) -> Reply {
    let (mut rng, side) = (SeededRng::new(position, seed), position.to_move());
    let (moves, sees_the_king) = (rng.shuffled_moves(position), rng.chance(SEES_THE_KING));
    let (picked, roads, mut after) = (moves[0].from, position.roads().len(), position.clone());
    let mut weigh = |mv: Move| {
        after.play_unchecked(mv);
        let outcome = after.outcome();
        let merit = match outcome.and_then(|outcome| outcome.winner) {
            Some(winner) if winner != side => Merit::Loses,
            Some(_) if position.board().piece_at(mv.from) == Some(Piece::King) => Merit::Escapes,
            Some(_) if !sees_the_king => Merit::Overlooked,
            None if side == Side::Attackers && after.roads().len() > roads => Merit::Unblocks,
            None if side == Side::Defenders && after.roads().len() > usize::from(sees_the_king) => {
                Merit::Overlooked
            }
            _ if mv.from == picked => Merit::OfThePickedPiece,
            _ => Merit::OfAnotherPiece,
        };
        let score = outcome
            .map_or_else(|| -evaluate_heedlessly(&after), |it| score::of_outcome(it, side, 1));
        after.undo();
        (merit, score::shifted(score, rng.up_to(SLACK)), score, mv)
    };
    let weighed = moves.iter().map(|&mv| weigh(mv));
    let (.., score, mv) =
        weighed.max_by_key(|&(merit, liked, ..)| (merit, liked)).expect("the game is not over");
    Reply::new(Line { score, pv: vec![mv] }, 1, moves.len() as u64)
}
