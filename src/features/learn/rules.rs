//! How to play, written from a variant's rules.

use tafl_rules::{
    Goal, KingStrength, Piece, Rules, Throne, ThroneAgainstDefenders, ThroneAgainstKing, Variant,
};

use super::{diagram, diagram::Diagram};
use crate::shell::prelude::*;

pub struct Section {
    pub heading: String,
    pub text: String,
    pub diagram: Option<Diagram>,
}

pub fn sections(variant: &Variant) -> impl Iterator<Item = Section> {
    let (rules, has_corners) =
        (&variant.rules().normalised(), !variant.special_squares().corners.is_empty());
    let section = |heading, text, diagram| Some(Section { heading, text, diagram });
    let origin = match variant.id() {
        "tablut" => t!("rules-game-tablut"),
        "tablut-2026" => sentences([terms::variant_summary(variant), t!("rules-game-second-hand")]),
        _ => terms::variant_summary(variant),
    };
    let sections = [
        Some(aim(rules)),
        section(t!("rules-moving"), moving(rules, has_corners), Some(diagram::MOVING)),
        section(t!("rules-capturing"), capturing(rules, has_corners), Some(diagram::CAPTURE)),
        Some(taking_the_king(rules)),
        section(t!("rules-camps"), t!("rules-camps-text"), None).filter(|_| rules.camps),
        section(t!("rules-linnaean"), t!("rules-linnaean-text"), None)
            .filter(|_| rules.linnaean_capture),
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
    let (has_throne, is_limited) = (rules.throne != Throne::None, rules.speed_limits != [None; 3]);
    let speeds = Piece::ALL.map(|piece| {
        let limit = rules.speed_limits[piece as usize]?;
        Some(t!("rules-moving-speed", piece, count = limit.get()))
    });
    let crossing =
        match rules.crosses_throne {
            [true, true, true] => t!("rules-moving-across-throne"),
            [false, false, false] => t!("rules-moving-across-nobody"),
            crosses => sentences(Piece::ALL.map(|piece| {
                (!crosses[piece as usize]).then(|| t!("rules-moving-not-across", piece))
            })),
        };
    those_that_hold([
        (!is_limited, t!("rules-moving-rook")),
        (is_limited, t!("rules-moving-limited")),
        (is_limited, sentences(speeds)),
        (has_throne && rules.king_returns, t!("rules-moving-throne")),
        (has_throne && !rules.king_returns, t!("rules-moving-closed-throne")),
        (has_throne, crossing),
        (has_corners, t!("rules-moving-corners")),
        (true, t!("rules-moving-input")),
    ])
}

fn capturing(rules: &Rules, has_corners: bool) -> String {
    let throne = (rules.throne == Throne::Hostile).then_some(rules.throne_against_defenders);
    those_that_hold([
        (true, t!("rules-capturing-between")),
        (rules.armed_king, t!("rules-capturing-armed-king")),
        (!rules.armed_king, t!("rules-capturing-unarmed-king")),
        (true, t!("rules-capturing-safe")),
        (has_corners, t!("rules-capturing-corner")),
        (throne == Some(ThroneAgainstDefenders::WhenEmpty), t!("rules-capturing-throne")),
        (throne == Some(ThroneAgainstDefenders::Always), t!("rules-capturing-throne-always")),
        (throne == Some(ThroneAgainstDefenders::Never), t!("rules-capturing-throne-attackers")),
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
        (king == Strong && !rules.edge_against_king, t!("rules-king-four")),
        (rules.edge_against_king, t!("rules-king-edge")),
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
        text::repetition_rule(rules.repetition)
            .map(|rule| t!("rules-endings-repetition", rule, count = rules.repetition_count)),
        Some(t!("rules-endings-no-move")),
        rules.move_limit.map(|moves| t!("rules-endings-limit", moves)),
    ])
}

fn those_that_hold<const N: usize>(all: [(bool, String); N]) -> String {
    sentences(all.map(|(holds, sentence)| holds.then_some(sentence)))
}
