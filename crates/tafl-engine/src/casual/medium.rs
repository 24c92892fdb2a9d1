//! Medium weighs each move against every answer, follows captures and open roads a little further,
//! and picks among the near-best. Wins in two, its own and the other side's, are proved exactly.

use std::cmp::Reverse;

use tafl_rules::{Move, Position, Side};

use super::evaluation::evaluate;
use crate::{
    Line, Reply,
    proof::Prover,
    random::SeededRng,
    score::{self, INFINITE},
};

const FULL_PLIES: usize = 2;
/// Beyond the full plies, only fights are followed, and no further than this.
const LAST_PLY: usize = 5;
/// A move up to this much worse than the best may be chosen.
const SLACK: i32 = 40;
/// Early on it is nearly a soldier, so that a line which won with one seed fails with another.
const OPENING_SLACK: i32 = 90;
const OPENING_PLIES: usize = 10;
/// How many moves it gives up for allowing a win in two, before it takes the game as lost.
const SECOND_THOUGHTS: usize = 6;

pub(crate) fn medium(position: &Position, seed: u64) -> Reply {
    let mut rng = SeededRng::new(position, seed);
    let moves = rng.shuffled_moves(position);
    let mut search = MediumSearch {
        position: position.clone(),
        prover: Prover::default(),
        answer: None,
        nodes: 0,
    };
    let (mv, score) = search.short_win(&moves).unwrap_or_else(|| {
        let slack = if position.plies() < OPENING_PLIES { OPENING_SLACK } else { SLACK };
        search.choose(moves.into_iter().map(|mv| (mv, rng.up_to(slack))).collect())
    });
    Reply::new(Line { score, pv: vec![mv] }, FULL_PLIES as u32, search.nodes)
}

struct MediumSearch {
    position: Position,
    prover: Prover,
    /// The answer that last refuted a move. Trying it first saves time and changes no score.
    answer: Option<Move>,
    nodes: u64,
}

impl MediumSearch {
    fn after<T>(&mut self, mv: Move, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.nodes += 1;
        self.position.play_unchecked(mv);
        let answer = ask(self);
        self.position.undo();
        answer
    }

    fn short_win(&mut self, moves: &[Move]) -> Option<(Move, i32)> {
        [0, 1].into_iter().find_map(|more| {
            let wins = |search: &mut Self| search.prover.is_lost(&mut search.position, more);
            let mv = moves.iter().find(|&&mv| self.after(mv, wins))?;
            Some((*mv, score::win_at(2 * more as usize + 1)))
        })
    }

    /// Takes moves, each with noise that is added to its score.
    fn choose(&mut self, mut moves: Vec<(Move, i32)>) -> (Move, i32) {
        moves.sort_by_cached_key(|&(mv, noise)| {
            Reverse(noise - self.after(mv, |search| evaluate(&search.position)))
        });
        let first_choice = self.best_of(&moves);
        let mut choice = first_choice;
        for _ in 0..SECOND_THOUGHTS {
            if !self.after(choice.0, |search| search.prover.win(&mut search.position, 2).is_some())
            {
                return choice;
            }
            moves.retain(|&(mv, _)| mv != choice.0);
            if moves.is_empty() {
                break;
            }
            choice = self.best_of(&moves);
            if score::is_decided(choice.1) {
                break;
            }
        }
        first_choice
    }

    fn best_of(&mut self, moves: &[(Move, i32)]) -> (Move, i32) {
        let (mut best, mut best_with_noise) = ((moves[0].0, 0), -INFINITE);
        for &(mv, noise) in moves {
            let to_beat = score::shifted(best_with_noise, -noise);
            let score = self.after(mv, |search| -search.value(1, -INFINITE, -to_beat));
            if score > to_beat {
                (best, best_with_noise) = ((mv, score), score::shifted(score, noise));
            }
        }
        best
    }

    /// Plain alpha-beta, whose result does not depend on the order of the moves.
    fn value(&mut self, ply: usize, alpha: i32, beta: i32) -> i32 {
        let position = &self.position;
        if let Some(outcome) = position.outcome() {
            return score::of_outcome(outcome, position.to_move(), ply);
        }
        if position.plain_win(position.to_move()).is_some() {
            return score::win_at(ply + 1);
        }
        let must_move = ply < FULL_PLIES || (ply < LAST_PLY && !position.roads().is_empty());
        let mut best = if must_move { -INFINITE } else { evaluate(position) };
        if best >= beta || ply >= LAST_PLY {
            return best;
        }
        let mut moves = fights(position);
        if must_move {
            moves.splice(0..0, self.answer.filter(|&mv| position.check(mv).is_ok()));
            moves.extend(position.legal_moves());
        }
        for mv in moves {
            best =
                best.max(self.after(mv, |search| -search.value(ply + 1, -beta, -alpha.max(best))));
            if best >= beta {
                self.answer = if ply == 1 { Some(mv) } else { self.answer };
                break;
            }
        }
        best
    }
}

/// Captures, and the king's moves that open two roads.
fn fights(position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    position.for_each_capture(|mv, _| moves.push(mv));
    if let (Side::Defenders, Some(from)) = (position.to_move(), position.board().king()) {
        let runs = position.destinations(from).filter(|&to| position.roads_from(to).len() >= 2);
        moves.extend(runs.map(|to| Move { from, to }));
    }
    moves
}
