//! What OpenTafl's own loader needs of a record, beyond what its specification says.

use super::Record;
use crate::{KingStrength, Position, Repetition, ThroneAgainstKing, Variant, tree::Tree};

/// It fails on a move that is written with more.
pub(super) const MOST_CAPTURES: usize = 4;

/// It takes a "1. " in a tag for the first move. A no-break space looks the same, and it passes that by.
pub(super) fn escaped_tag(value: &str) -> String {
    value.replace("1. ", "1.\u{a0}")
}

pub(super) fn unescaped_tag(value: &str) -> String {
    value.replace("1.\u{a0}", "1. ")
}

/// It takes a number at the start of a comment for the mover's clock, unless a no-break space stands
/// before it. A clock such as `300 30/3` is left to be read as one.
pub(super) fn escaped_comment(text: &str) -> String {
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    let is_clock = matches!(text.splitn(3, ' ').collect::<Vec<_>>()[..], [seconds, overtime, ..]
        if is_number(seconds) && overtime.split_once('/').is_some_and(|(a, b)| is_number(a) && is_number(b)));
    let needs_space = text.starts_with(|first: char| first.is_ascii_digit()) && !is_clock;
    format!("{}{text}", if needs_space { "\u{a0}" } else { "" })
}

impl Record {
    /// Whether OpenTafl replays this record to the same positions. It has no camps, and its throne
    /// treats the king as it treats his soldiers.
    pub fn replays_in_opentafl(&self) -> bool {
        !self.game.position().variant().rules().camps && self.replays_under(&self.opentafl_rules())
    }

    /// The rules string for the record's `rules` tag.
    pub(super) fn opentafl_rules(&self) -> String {
        let start = self.game.position().rewound_to(0);
        let nearest = start.nearest_rules_string();
        if start.variant().rules().king != KingStrength::StrongOnThrone {
            return nearest;
        }
        // It has no such king. Most games replay with the next stronger one, and most others with the weak.
        let stronger = nearest.replace(" ks:w", " ks:c");
        if !self.replays_under(&stronger) && self.replays_under(&nearest) {
            nearest
        } else {
            stronger
        }
    }

    fn replays_under(&self, rules: &str) -> bool {
        let (tree, start) = (Tree::of(self.game.nodes()), self.game.position().rewound_to(0));
        let hashes = |start: Position| {
            let mut hashes = Vec::new();
            tree.walk(start, |_, position, played| hashes.push(played.map(|()| position.hash())));
            hashes
        };
        as_opentafl_plays(rules)
            .is_some_and(|theirs| hashes(Position::new(theirs)) == hashes(start))
    }
}

fn as_opentafl_plays(rules: &str) -> Option<Variant> {
    let variant: Variant = rules.parse().ok()?;
    let mut rules = *variant.rules();
    rules.throne_against_king = match rules.throne_takes_defenders() {
        true => ThroneAgainstKing::Always,
        false => ThroneAgainstKing::Never,
    };
    // A replay there goes on past these endings.
    (rules.repetition, rules.ring, rules.exit_fort) = (Repetition::Allowed, false, false);
    variant.with_rules(variant.name(), rules).ok()
}
