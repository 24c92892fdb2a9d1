//! How bad a move is.

use serde::Serialize;
use tablut_text::t;
use tafl_engine::{plies_to_end, winning_chance};
use tafl_rules::Position;

/// The share of its side's chances that a move gives away.
const SHARES: [(f32, Judgement); 3] =
    [(0.6, Judgement::Blunder), (0.4, Judgement::Mistake), (0.25, Judgement::Inaccuracy)];
/// A share of next to nothing is within the search's own error.
const LEAST_LOSS: f32 = 0.02;
/// A side that is well ahead loses much before that is a large share.
const LOSSES: [(f32, Judgement); 2] = [(0.25, Judgement::Blunder), (0.12, Judgement::Mistake)];
/// A forced result within this many plies is one that a person could have seen.
const IN_SIGHT: i32 = 7;

/// The worse is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

impl Judgement {
    pub fn name(self) -> String {
        match self {
            Self::Inaccuracy => t!("judgement-inaccuracy"),
            Self::Mistake => t!("judgement-mistake"),
            Self::Blunder => t!("judgement-blunder"),
            Self::MissedWin => t!("judgement-missed-win"),
        }
    }

    /// As players write it after a move.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder | Self::MissedWin => "??",
        }
    }
}

/// The scores of the best move and of the one that was played, for the side that moved.
#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    pub before: &'a Position,
    pub best: i32,
    pub played: i32,
}

impl Comparison<'_> {
    /// `None` for a move that is good enough.
    pub fn judgement(self) -> Option<Judgement> {
        let [before, after] = self.chances();
        let by_share = first_reached(&SHARES, 1.0 - after / before)
            .filter(|_| before - after >= LEAST_LOSS)
            .or(self.forces_loss().then_some(Judgement::Blunder));
        by_share.max(self.fault())
    }

    /// The judgement by points alone, which `tafl analyse` has released as `faults`.
    pub(super) fn fault(self) -> Option<Judgement> {
        let is_in_sight = |score| plies_to_end(score).is_some_and(|plies| plies <= IN_SIGHT);
        let is_won = |score| score > 0 && plies_to_end(score).is_some();
        let [before, after] = self.chances();
        if is_won(self.best) && is_in_sight(self.best) && !is_won(self.played) {
            Some(Judgement::MissedWin)
        } else if self.forces_loss() && is_in_sight(self.played) {
            Some(Judgement::Blunder)
        } else {
            first_reached(&LOSSES, before - after)
        }
    }

    /// The mover's chance with the best move, and with the one played.
    pub fn chances(self) -> [f32; 2] {
        [self.best, self.played]
            .map(|score| winning_chance(self.before.variant(), self.before.to_move(), score))
    }

    /// Whether the loss is forced after the move, and was not before.
    pub(super) fn forces_loss(self) -> bool {
        let is_lost = |score| score < 0 && plies_to_end(score).is_some();
        is_lost(self.played) && !is_lost(self.best)
    }
}

fn first_reached(limits: &[(f32, Judgement)], value: f32) -> Option<Judgement> {
    limits.iter().find(|(limit, _)| value >= *limit).map(|&(_, judgement)| judgement)
}
