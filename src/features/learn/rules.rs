//! How to play, written from a variant's rules.

use tafl_rules::{Goal, KingStrength, Rules, Throne, ThroneAgainstKing, Variant};

use super::{diagram, diagram::Diagram};
use crate::shell::prelude::*;

pub struct Section {
    pub heading: String,
    pub text: String,
    pub diagram: Option<Diagram>,
}

pub fn sections(variant: &Variant) -> impl Iterator<Item = Section> {
    let (rules, has_corners) = (variant.rules(), !variant.special_squares().corners.is_empty());
    let section = |heading, text, diagram| Some(Section { heading, text, diagram });
    let origin = if variant.id() == "tablut" {
        t!("rules-game-tablut")
    } else {
        terms::variant_summary(variant)
    };
    let sections = [
        Some(aim(rules)),
        section(t!("rules-moving"), moving(rules, has_corners), Some(diagram::MOVING)),
        section(t!("rules-capturing"), capturing(rules, has_corners), Some(diagram::CAPTURE)),
        Some(taking_the_king(rules)),
        section(t!("rules-shieldwall"), t!("rules-shieldwall-text"), Some(diagram::SHIELDWALL))
            .filter(|_| rules.shieldwall),
        section(t!("rules-fort"), t!("rules-fort-text"), Some(diagram::FORT))
            .filter(|_| rules.exit_fort),
        section(t!("rules-calls"), t!("rules-calls-text"), None),
        section(t!("rules-endings"), endings(rules), None),
        section(t!("rules-score"), t!("rules-score-text"), None),
        section(t!("rules-game"), origin, None),
    ];
    sections.into_iter().flatten()
}

fn aim(rules: &Rules) -> Section {
    let (goal, diagram) = match rules.goal {
        Goal::Edge => (t!("rules-aim-edge"), diagram::TO_EDGE),
        Goal::Corner => (t!("rules-aim-corner"), diagram::TO_CORNER),
    };
    let text = sentences([goal, t!("rules-aim-attackers"), t!("rules-first", side = rules.first)]);
    Section { heading: t!("rules-aim"), text, diagram: Some(diagram) }
}

fn moving(rules: &Rules, has_corners: bool) -> String {
    let has_throne = rules.throne != Throne::None;
    those_that_hold([
        (true, t!("rules-moving-rook")),
        (has_throne && rules.king_returns, t!("rules-moving-throne")),
        (has_throne && !rules.king_returns, t!("rules-moving-closed-throne")),
        (has_corners, t!("rules-moving-corners")),
        (true, t!("rules-moving-input")),
    ])
}

fn capturing(rules: &Rules, has_corners: bool) -> String {
    those_that_hold([
        (true, t!("rules-capturing-between")),
        (rules.armed_king, t!("rules-capturing-armed-king")),
        (!rules.armed_king, t!("rules-capturing-unarmed-king")),
        (true, t!("rules-capturing-safe")),
        (has_corners, t!("rules-capturing-corner")),
        (rules.throne == Throne::Hostile, t!("rules-capturing-throne")),
    ])
}

fn taking_the_king(rules: &Rules) -> Section {
    use KingStrength::*;
    let has_throne = rules.throne != Throne::None;
    let king = if has_throne || rules.king == Strong { rules.king } else { Weak };
    let throne_helps = has_throne && rules.throne_against_king != ThroneAgainstKing::Never;
    let text = those_that_hold([
        (king != Strong, t!("rules-king-two")),
        (king == StrongOnThrone, t!("rules-king-on-throne")),
        (king == StrongNearThrone && throne_helps, t!("rules-king-near-throne")),
        (king == StrongNearThrone && !throne_helps, t!("rules-king-safe-near-throne")),
        (king == Strong, t!("rules-king-four")),
        (king == Strong && throne_helps, t!("rules-king-throne-fourth")),
        (
            has_throne && rules.throne_against_king == ThroneAgainstKing::Always,
            t!("rules-king-throne-second"),
        ),
    ]);
    let diagram = match king {
        Weak => diagram::BY_TWO,
        Strong => diagram::BY_FOUR,
        StrongOnThrone | StrongNearThrone => diagram::ON_THRONE,
    };
    Section { heading: t!("rules-king"), text, diagram: Some(diagram) }
}

fn endings(rules: &Rules) -> String {
    sentences([
        rules.ring.then(|| t!("rules-endings-ring")),
        text::repetition_rule(rules.repetition).map(|rule| t!("rules-endings-repetition", rule)),
        Some(t!("rules-endings-no-move")),
        rules.move_limit.map(|moves| t!("rules-endings-limit", moves)),
    ])
}

fn those_that_hold<const N: usize>(all: [(bool, String); N]) -> String {
    sentences(all.map(|(holds, sentence)| holds.then_some(sentence)))
}
