//! The names of things in the rules.

use tafl_engine::Level;
use tafl_rules::{Call, IllegalMove, Outcome, Score, Side, Variant};

use crate::{Label, t};

pub fn side(side: Side) -> String {
    t!("side", side)
}

/// A side as an option to choose.
pub fn side_label(side: Side) -> Label {
    Label::new(side, self::side(side))
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => t!("level-easy"),
        Level::Medium => t!("level-medium"),
        Level::Hard => t!("level-hard"),
    }
}

/// A variant that a player has made keeps the name that they gave it.
pub fn variant(variant: &Variant) -> String {
    t!("variant-name", id = variant.id(), name = variant.name())
}

pub fn variant_summary(variant: &Variant) -> String {
    t!("variant-summary", id = variant.id())
}

pub fn call(call: Call) -> String {
    match call {
        Call::Raichi => t!("call-raichi"),
        Call::Tuichu => t!("call-tuichu"),
    }
}

/// A sentence on how a game ended.
pub fn ending(outcome: Outcome) -> String {
    t!("ending", reason = outcome.reason, winner = outcome.winner)
}

/// A chance from 0 to 1.
pub fn percent(chance: f32) -> String {
    t!("percent", number = f64::from((100.0 * chance).round_ties_even()))
}

/// A score with the sum that gives it.
pub fn score_sum(score: Score) -> String {
    let points = score.points();
    match score {
        Score::Win { moves } => t!("score-sum-win", moves, points),
        Score::Draw => points.to_string(),
        Score::Loss { taken } => t!("score-sum-loss", taken, points),
    }
}

/// Short enough to read at a glance.
pub fn illegal_move(rule: IllegalMove) -> String {
    match rule {
        IllegalMove::GameOver => t!("illegal-game-over"),
        IllegalMove::OffBoard(square) => t!("illegal-off-board", square),
        IllegalMove::NoPiece(square) => t!("illegal-no-piece", square),
        IllegalMove::WrongSide(side) => t!("illegal-wrong-side", side),
        IllegalMove::Pass => t!("illegal-pass"),
        IllegalMove::NotStraight => t!("illegal-not-straight"),
        IllegalMove::Blocked(_) => t!("illegal-blocked"),
        IllegalMove::Occupied(_) => t!("illegal-occupied"),
        IllegalMove::Throne => t!("illegal-throne"),
        IllegalMove::NoReturn => t!("illegal-no-return"),
        IllegalMove::Corner => t!("illegal-corner"),
        _ => t!("illegal-other"),
    }
}
