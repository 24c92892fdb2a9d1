//! Writes rules strings.

use std::fmt;

use crate::{
    Board, Goal, KingStrength, Position, Repetition, Rules, Side, SpecialSquares, Square, Throne,
    ThroneAgainstKing, Variant,
};

impl fmt::Display for Variant {
    /// A built-in game's id, or else a rules string with whatever entries of our own it needs.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id() {
            Self::HOUSE => f.write_str(&self.write(self.layout(), self.rules().first, true)),
            id => f.write_str(id),
        }
    }
}

impl Variant {
    /// The nearest rules string that OpenTafl reads. Its notation cannot say that repetition loses
    /// for the defenders, that there is a move limit, or that the king is strong on the throne alone.
    pub fn nearest_rules_string(&self) -> String {
        self.write(self.layout(), self.rules().first, false)
    }

    pub(crate) fn write(&self, start: &Board, first: Side, exact: bool) -> String {
        let (rules, special) = (self.rules(), self.special_squares());
        let usual =
            SpecialSquares::usual(start.size(), &Rules { goal: Goal::Corner, ..Rules::TABLUT });
        let name: String = self
            .name()
            .chars()
            .map(
                |letter| {
                    if letter.is_whitespace() || "[]:".contains(letter) { '_' } else { letter }
                },
            )
            .collect();
        let mut text = format!("dim:{} name:{name}", start.size());
        let mut add = |wanted: bool, entry: &str| {
            if wanted {
                text = format!("{text} {entry}");
            }
        };
        add(rules.goal == Goal::Edge, "esc:e");
        add(!rules.ring, "surf:n");
        add(true, if first == Side::Attackers { "atkf:y" } else { "atkf:n" });
        match rules.repetition {
            Repetition::Draw => {}
            Repetition::AttackersWin => add(exact, "tfr:a"),
            Repetition::Allowed => add(true, "tfr:i"),
            Repetition::MoverLoses => add(true, "tfr:w"),
            Repetition::MoverWins => add(true, "tfr:l"),
        }
        add(!rules.armed_king, "ka:n");
        match rules.king {
            KingStrength::Strong => {}
            KingStrength::StrongNearThrone => add(true, "ks:c"),
            KingStrength::StrongOnThrone if exact => add(true, "ks:t"),
            KingStrength::StrongOnThrone | KingStrength::Weak => add(true, "ks:w"),
        }
        add(special.corners != usual.corners, &format!("cor:{}", list(&special.corners)));
        add(special.thrones != usual.thrones, &format!("cen:{}", list(&special.thrones)));
        throne_entries(rules, exact, &mut add);
        add(rules.shieldwall, "sw:s");
        add(rules.exit_fort, "efe:y");
        add(
            exact && rules.move_limit.is_some(),
            &format!("limit:{}", rules.move_limit.unwrap_or_default()),
        );
        format!("{text} start:{start}")
    }
}

impl Position {
    /// As [`Variant::nearest_rules_string`], for a game that starts as this position stands.
    pub fn nearest_rules_string(&self) -> String {
        self.variant().write(self.board(), self.to_move(), false)
    }
}

fn throne_entries(rules: &Rules, exact: bool, add: &mut impl FnMut(bool, &str)) {
    if rules.throne == Throne::None {
        return;
    }
    let falls_to_two_beside_it =
        matches!(rules.king, KingStrength::Weak | KingStrength::StrongOnThrone);
    let spares_weak_king =
        falls_to_two_beside_it && rules.throne_against_king == ThroneAgainstKing::AsFourth;
    let against_king =
        rules.throne_against_king != ThroneAgainstKing::Never && (exact || !spares_weak_king);
    let hostile = rules.throne == Throne::Hostile;
    add(!hostile, "cenh:");
    let (soldiers, king) = (if hostile { "tT" } else { "" }, if against_king { "K" } else { "" });
    add(!(hostile && against_king), &format!("cenhe:{soldiers}{king}"));
    add(exact && spares_weak_king, "pin:n");
    add(!rules.king_returns, "cens:");
}

fn list(squares: &[Square]) -> String {
    squares.iter().map(|square| format!("{square},")).collect()
}
