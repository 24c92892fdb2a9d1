//! Easy weighs each move against the answers that it notices. Like a beginner, it watches the
//! piece that moved last and the king's open roads, and loses sight of some of the rest.

use tafl_rules::{Move, Position, Side, Square};

use super::evaluation::{evaluate, evaluate_heedlessly};
use crate::{
    Line, Reply,
    dice::Dice,
    score::{self, INFINITE},
};

/// Set by matches, for each side, so that a beginner can win as either.
struct Habits {
    /// How often it notices what any one enemy piece could do, in percent.
    attention: i32,
    /// A move up to this much worse than the best may be chosen.
    slack: i32,
}

fn habits(side: Side) -> Habits {
    match side {
        Side::Attackers => Habits { attention: 20, slack: 100 },
        Side::Defenders => Habits { attention: 60, slack: 100 },
    }
}

pub(crate) fn easy(position: &Position, seed: u64) -> Reply {
    let (side, board) = (position.to_move(), position.board());
    let (mut dice, habits) = (Dice::new(position, seed), habits(side));
    let moved_last = position.last_ply().map(|ply| ply.mv.to);
    let mut noticed =
        |square: &Square| dice.chance(habits.attention) || moved_last == Some(*square);
    let watched: Vec<_> = board.squares_of(!side).filter(|square| noticed(square)).collect();
    let heeds_king =
        side == Side::Defenders || board.king().is_some_and(|king| watched.contains(&king));
    let evaluate = if heeds_king { evaluate } else { evaluate_heedlessly };
    let mut glance = Glance { position: position.clone(), watched, evaluate, nodes: 0 };

    let (mut best, mut best_liked) = (Line { score: 0, pv: Vec::new() }, -INFINITE);
    for mv in dice.shuffled_moves(position) {
        let liking = dice.up_to(habits.slack);
        let to_beat = score::shifted(best_liked, -liking);
        let score = glance.weigh(mv, to_beat);
        if score > to_beat {
            (best, best_liked) = (Line { score, pv: vec![mv] }, score::shifted(score, liking));
        }
    }
    Reply::new(best, 2, glance.nodes)
}

struct Glance {
    position: Position,
    watched: Vec<Square>,
    evaluate: fn(&Position) -> i32,
    nodes: u64,
}

impl Glance {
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
