//! Writes rules strings.

use std::fmt;

use crate::{
    Board, Goal, KingStrength, Piece, Position, Repetition, Rules, Side, SpecialSquares, Square,
    Throne, ThroneAgainstDefenders, ThroneAgainstKing, Variant,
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
    /// for the defenders or comes sooner, that there are camps or a move limit, or that the king is
    /// strong on the throne alone.
    pub fn nearest_rules_string(&self) -> String {
        self.write(self.layout(), self.rules().first, false)
    }

    pub(crate) fn write(&self, start: &Board, first: Side, exact: bool) -> String {
        let (rules, special) = (&self.rules().normalised(), self.special_squares());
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
            KingStrength::Strong => add(rules.edge_against_king, "ks:m"),
            KingStrength::StrongNearThrone => add(true, "ks:c"),
            KingStrength::StrongOnThrone if exact => add(true, "ks:t"),
            KingStrength::StrongOnThrone | KingStrength::Weak => add(true, "ks:w"),
        }
        add(special.corners != usual.corners, &format!("cor:{}", list(&special.corners)));
        add(special.thrones != usual.thrones, &format!("cen:{}", list(&special.thrones)));
        throne_entries(rules, exact, &mut add);
        add(rules.shieldwall, "sw:s");
        add(rules.exit_fort, "efe:y");
        add(rules.linnaean_capture, "linc:y");
        add(rules.speed_limits != [None; 3], &format!("spd:{}", speeds(rules)));
        add(exact && rules.camps, "camps:y");
        add(
            exact && rules.repetition_count != 3,
            &format!("occ:{}", rules.repetition_count.max(2)),
        );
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
    add(rules.throne_against_defenders == ThroneAgainstDefenders::Always, "cenh:tT");
    let victims = [hostile, rules.throne_takes_defenders(), against_king];
    add(victims != [true; 3], &format!("cenhe:{}", letters(victims)));
    add(rules.crosses_throne != [true; 3], &format!("cenp:{}", letters(rules.crosses_throne)));
    add(exact && spares_weak_king, "pin:n");
    add(!rules.king_returns, "cens:");
}

fn letters(listed: [bool; 3]) -> String {
    Piece::ALL.into_iter().filter(|&piece| listed[piece as usize]).map(Piece::letter).collect()
}

/// One number or twelve, since OpenTafl drops a list of two.
fn speeds(rules: &Rules) -> String {
    let [attacker, defender, king] =
        rules.speed_limits.map(|limit| limit.map_or(-1, |squares| i16::from(squares.get())));
    if attacker == defender && defender == king {
        return king.to_string();
    }
    let all = [[attacker; 6], [defender, defender, defender, king, defender, defender]];
    all.as_flattened().iter().map(|speed| format!("{speed},")).collect()
}

fn list(squares: &[Square]) -> String {
    squares.iter().map(|square| format!("{square},")).collect()
}
