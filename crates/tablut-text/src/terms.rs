//! The names of things in the rules.

use tafl_engine::{Level, Step};
use tafl_rules::{Call, GameResult, Goal, IllegalMove, KingStrength, Score, Side, Throne, Variant};

use crate::{Label, sentences, t};

pub fn side(side: Side) -> String {
    t!("side", side)
}

/// A side as an option to choose.
pub fn side_label(side: Side) -> Label {
    Label::new(side, self::side(side))
}

/// A step of the ladder, by the name of its level if it is one.
pub fn step(step: Step) -> String {
    match step.level() {
        Some(Level::Easy) => t!("level-easy"),
        Some(Level::Medium) => t!("level-medium"),
        Some(Level::Hard) => t!("level-hard"),
        None => t!("level-step", number = step.number()),
    }
}

pub fn level_label(level: Level) -> Label {
    Label::new(level.name().to_lowercase(), step(level.into()))
}

/// The name under which a variant from the house-rules dialog is stored, in every language.
pub const HOUSE_RULES: &str = "House rules";

/// A variant from a rules string keeps the name that it has there.
pub fn variant(variant: &Variant) -> String {
    if variant.name() == HOUSE_RULES {
        return t!("house-rules");
    }
    t!("variant-name", id = variant.id(), name = variant.name())
}

pub fn variant_summary(variant: &Variant) -> String {
    if Variant::all().contains(variant) {
        return t!("variant-summary", id = variant.id());
    }
    let rules = variant.rules();
    let king = match rules.king {
        KingStrength::Weak => "nowhere",
        KingStrength::StrongOnThrone => "on-throne",
        KingStrength::StrongNearThrone => "near-throne",
        KingStrength::Strong if rules.edge_against_king => "not-at-edge",
        KingStrength::Strong => "always",
    };
    let throne = match rules.throne {
        Throne::None => "none",
        Throne::Plain => "plain",
        Throne::Hostile => "hostile",
    };
    let (corner, side) = (rules.goal == Goal::Corner, rules.first);
    let extras = [
        rules.linnaean_capture.then(|| t!("house-summary-linnaean")),
        (rules.speed_limits != [None; 3]).then(|| t!("house-summary-speed")),
    ];
    sentences([Some(t!("house-summary", corner, king, throne, side))].into_iter().chain(extras))
}

pub fn call(call: Call) -> String {
    match call {
        Call::Raichi => t!("call-raichi"),
        Call::Tuichu => t!("call-tuichu"),
    }
}

/// A sentence on how a game ended.
pub fn ending(result: GameResult, variant: &Variant) -> String {
    let count = variant.rules().repetition_count;
    t!("ending", reason = result.reason(), winner = result.winner(), count)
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
        IllegalMove::AcrossThrone => t!("illegal-across-throne"),
        IllegalMove::Camp(_) => t!("illegal-camp"),
        IllegalMove::TooFar(count) => t!("illegal-too-far", count),
        _ => t!("illegal-other"),
    }
}
