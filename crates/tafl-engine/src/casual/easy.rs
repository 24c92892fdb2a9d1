//! Easy weighs each move against the answers that it notices. Like a beginner, it watches the
//! piece that moved last and the king's open roads, and loses sight of some of the rest.

use tafl_rules::{Move, Position, Side, Square};

use super::evaluation::{evaluate, evaluate_heedlessly};
use crate::{
    Line, Reply,
    random::SeededRng,
    score::{self, INFINITE},
};

/// Set by matches, for each side, so that a beginner can win as either.
struct Tuning {
    /// How often it notices what any one enemy piece could do, in percent.
    attention: i32,
    /// A move up to this much worse than the best may be chosen.
    slack: i32,
}

fn tuning(side: Side) -> Tuning {
    match side {
        Side::Attackers => Tuning { attention: 20, slack: 100 },
        Side::Defenders => Tuning { attention: 60, slack: 100 },
    }
}

pub(crate) fn easy(position: &Position, seed: u64) -> Reply {
    let (side, board) = (position.to_move(), position.board());
    let (mut rng, tuning) = (SeededRng::new(position, seed), tuning(side));
    let moved_last = position.last_ply().map(|ply| ply.mv.to);
    let mut noticed = |square: &Square| rng.chance(tuning.attention) || moved_last == Some(*square);
    let watched: Vec<_> = board.squares_of(!side).filter(|square| noticed(square)).collect();
    let heeds_king =
        side == Side::Defenders || board.king().is_some_and(|king| watched.contains(&king));
    let evaluate = if heeds_king { evaluate } else { evaluate_heedlessly };
    let mut search = EasySearch { position: position.clone(), watched, evaluate, nodes: 0 };

    let (mut best, mut best_with_noise) = (Line { score: 0, pv: Vec::new() }, -INFINITE);
    for mv in rng.shuffled_moves(position) {
        let noise = rng.up_to(tuning.slack);
        let to_beat = score::shifted(best_with_noise, -noise);
        let score = search.weigh(mv, to_beat);
        if score > to_beat {
            (best, best_with_noise) = (Line { score, pv: vec![mv] }, score::shifted(score, noise));
        }
    }
    Reply::new(best, 2, search.nodes)
}

struct EasySearch {
    position: Position,
    watched: Vec<Square>,
    evaluate: fn(&Position) -> i32,
    nodes: u64,
}

impl EasySearch {
    /// How a move looks. Once it is known to be no better than `to_beat`, that is enough.
    fn weigh(&mut self, mv: Move, to_beat: i32) -> i32 {
        self.position.play_unchecked(mv);
        let mut worst = -self.outlook(1);
        let position = &self.position;
        let is_escape = |answer: &Move| {
            Some(answer.from) == position.board().king() && position.variant().is_escape(answer.to)
        };
        let answers = position
            .legal_moves()
            .filter(|answer| self.watched.contains(&answer.from) || is_escape(answer));
        for answer in answers.collect::<Vec<_>>() {
            if worst <= to_beat {
                break;
            }
            self.position.play_unchecked(answer);
            worst = worst.min(self.outlook(2));
            self.position.undo();
        }
        self.position.undo();
        worst
    }

    fn outlook(&mut self, ply: usize) -> i32 {
        self.nodes += 1;
        match self.position.outcome() {
            Some(outcome) => score::of_outcome(outcome, self.position.to_move(), ply),
            None => (self.evaluate)(&self.position),
        }
    }
}
