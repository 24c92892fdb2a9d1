//! The positions of a game that are fit to learn from, and what each was worth.

use tafl_engine::tuning::POINTS_PER_LOGIT;
use tafl_rules::{Position, Side};

use crate::self_play::{Played, Turn};

/// Near the move limit a lead is worth less than it looks.
const FEWEST_PLIES_LEFT: usize = 32;

pub fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The defenders' points.
pub fn result(end: &Position) -> f32 {
    let winner = end.outcome().and_then(|outcome| outcome.winner);
    winner.map_or(0.5, |side| f32::from(side == Side::Defenders))
}

impl Turn {
    fn chance(&self) -> f32 {
        chance(f32::from(self.score) / POINTS_PER_LOGIT as f32)
    }
}

impl Played {
    pub fn end(&self) -> Position {
        let mut position = Position::new(self.variant.clone());
        self.turns.iter().for_each(|turn| position.play_unchecked(turn.mv));
        position
    }

    /// The defenders' points. A game that was cut short is no draw, and has what its last search
    /// foretold. Taken for one, it teaches that a cordon never closes.
    pub fn points(&self) -> f32 {
        let end = self.end();
        let cut_at = self.turns.last().filter(|_| end.outcome().is_none());
        cut_at.map_or_else(|| result(&end), Turn::chance)
    }

    /// Calls `found` with each quiet position and the defenders' chance in it: a blend of what the
    /// searches from there on found, and at last the result. Each ply counts `decay` times the last.
    pub fn for_each_label(&self, decay: f32, mut found: impl FnMut(&Position, f32)) {
        let mut position = self.end();
        let mut target = self.points();
        for turn in self.turns.iter().rev() {
            position.undo();
            // What follows a random move says nothing about the position before it.
            let later = if turn.was_random { 0.0 } else { decay };
            target = later * target + (1.0 - later) * turn.chance();
            if is_calm(&position) && position.best_victim(turn.mv).is_none() {
                found(&position, target);
            }
        }
    }
}

fn is_calm(position: &Position) -> bool {
    position.roads().is_empty()
        && position.threat_to_king().is_none()
        && position.plies_left().is_none_or(|left| left >= FEWEST_PLIES_LEFT)
}

#[test]
fn a_game_that_was_cut_short_is_worth_what_its_last_search_foretold() {
    let turn = Turn { mv: "d1-d2".parse().unwrap(), score: -1000, was_random: false };
    let game = Played { variant: "copenhagen".parse().unwrap(), turns: vec![turn] };
    let mut labels = Vec::new();
    game.for_each_label(0.85, |_, label| labels.push(label));
    assert!(game.points() < 0.01 && labels.len() == 1 && labels[0] < 0.01, "{labels:?}");
}
