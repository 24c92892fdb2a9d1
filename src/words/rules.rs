//! How to play, written from a variant's rules.

use tafl_rules::{Goal, KingStrength, Repetition, Rules, Side, Throne, ThroneAgainstKing, Variant};

pub struct Section {
    pub heading: &'static str,
    pub text: String,
    pub diagram: Option<Diagram>,
}

/// Rows from the top, a letter for each square: a piece's letter, `.` for an empty square, `*` for
/// a square that is the king's alone, and `Q` for the king on one.
#[derive(Clone, Copy)]
pub struct Diagram {
    pub rows: &'static [&'static str],
    /// Moves, as (column, row) to (column, row).
    pub arrows: &'static [[(u8, u8); 2]],
}

const TO_EDGE: Diagram =
    Diagram { rows: &["..t..", "..T..", "t.K..", ".....", "..t.."], arrows: &[[(2, 2), (4, 2)]] };
const TO_CORNER: Diagram =
    Diagram { rows: &[".....", "..t..", "tK..*"], arrows: &[[(1, 2), (4, 2)]] };
const MOVING: Diagram = Diagram {
    rows: &[".....", "t.T..", "....."],
    arrows: &[[(2, 1), (4, 1)], [(2, 1), (1, 1)], [(2, 1), (2, 0)], [(2, 1), (2, 2)]],
};
const CAPTURE: Diagram =
    Diagram { rows: &[".....", ".Tt..", ".....", "...T."], arrows: &[[(3, 3), (3, 1)]] };
const BY_TWO: Diagram = Diagram { rows: &[".....", ".tK..", ".....", "...t."], ..CAPTURE };
const BY_FOUR: Diagram = Diagram { rows: &["..t..", ".tK..", "..t..", "...t."], ..CAPTURE };
const ON_THRONE: Diagram = Diagram { rows: &["..t..", ".tQ..", "..t..", "...t."], ..CAPTURE };
const SHIELDWALL: Diagram =
    Diagram { rows: &["...t.", ".tt..", "tTT.."], arrows: &[[(3, 0), (3, 2)]] };
const FORT: Diagram = Diagram { rows: &["t....", "..TT.", ".TK.T"], arrows: &[] };

const CALLS: &str = "One open road to his goal is called raichi: the attackers must close it, or take the king. \
    Two roads are tuichu, and nearly always win.";
pub(super) const SCORE: &str = "A win scores 100, and 2 more for each move short of 40. A draw scores 50. \
    A loss scores 3 for each piece that you took.";
const WALL: &str = "Two or more pieces in a row along an edge, each with an enemy in front of it, fall together \
    when the second end of the row is closed. A corner can be the other end. A king in the row survives.";
const EXIT_FORT: &str = "The king also wins if he stands on the edge with room to move, behind soldiers \
    whom the attackers can never take.";

pub fn sections(variant: &Variant) -> Vec<Section> {
    let rules = variant.rules();
    let has_corners = !variant.special_squares().corners.is_empty();
    let section =
        |heading, text: &str, diagram| Section { heading, text: text.to_owned(), diagram };
    let origin = match variant.id() {
        "tablut" => "Tablut is a Sámi game. These rules are based on Linnaeus’s notes of 1732.",
        _ => variant.summary(),
    };
    [
        Some(aim(rules)),
        Some(section("Moving", &moving(rules, has_corners), Some(MOVING))),
        Some(section("Capturing", &capturing(rules, has_corners), Some(CAPTURE))),
        Some(taking_the_king(rules)),
        rules.shieldwall.then(|| section("The shieldwall", WALL, Some(SHIELDWALL))),
        rules.exit_fort.then(|| section("The exit fort", EXIT_FORT, Some(FORT))),
        Some(section("Raichi and tuichu", CALLS, None)),
        Some(section("Other endings", &endings(rules), None)),
        Some(section("Score", SCORE, None)),
        Some(section("The game", origin, None)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// What a position that stands for the third time does.
pub fn third_occurrence(repetition: Repetition) -> Option<&'static str> {
    match repetition {
        Repetition::Allowed => None,
        Repetition::Draw => Some("is a draw"),
        Repetition::AttackersWin => Some("wins for the attackers"),
        Repetition::MoverLoses => Some("loses for whoever moves into it"),
        Repetition::MoverWins => Some("wins for whoever moves into it"),
    }
}

fn aim(rules: &Rules) -> Section {
    let (goal, diagram) = match rules.goal {
        Goal::Edge => ("any square on the edge", TO_EDGE),
        Goal::Corner => ("a marked corner", TO_CORNER),
    };
    let first = if rules.first == Side::Attackers {
        "The attackers begin"
    } else {
        "The king’s side begins"
    };
    let text = format!(
        "The king’s side wins when the king reaches {goal}. The attackers win by taking him first. {first}."
    );
    Section { heading: "The aim", text, diagram: Some(diagram) }
}

fn moving(rules: &Rules, has_corners: bool) -> String {
    let has_throne = rules.throne != Throne::None;
    those_that_hold(&[
        (true, "Every piece moves like a rook: any number of empty squares in a straight line."),
        (
            has_throne && rules.king_returns,
            "Only the king may stop on the throne, though anyone may cross it while it is empty.",
        ),
        (
            has_throne && !rules.king_returns,
            "Anyone may cross the empty throne, but nobody may stop on it.",
        ),
        (has_corners, "The corners are the king’s alone."),
        (true, "Tap a piece and then a square, or drag it there."),
    ])
}

fn capturing(rules: &Rules, has_corners: bool) -> String {
    those_that_hold(&[
        (true, "Move so that an enemy soldier stands between two of your pieces, and he is taken."),
        (rules.armed_king, "The king helps too."),
        (!rules.armed_king, "The king takes no part."),
        (true, "Moving in between two enemies is safe."),
        (has_corners, "A corner stands in for your second piece."),
        (
            rules.throne == Throne::Hostile,
            "The throne stands in for your second piece, except against a defender while the king is on it.",
        ),
    ])
}

fn taking_the_king(rules: &Rules) -> Section {
    use KingStrength::*;
    let has_throne = rules.throne != Throne::None;
    let king = if has_throne || rules.king == Strong { rules.king } else { Weak };
    let throne_helps = has_throne && rules.throne_against_king != ThroneAgainstKing::Never;
    let text = those_that_hold(&[
        (king != Strong, "Two attackers take him like any soldier."),
        (king == StrongOnThrone, "On the throne it takes all four."),
        (
            king == StrongNearThrone && throne_helps,
            "Beside the throne it takes three, and on it all four.",
        ),
        (
            king == StrongNearThrone && !throne_helps,
            "On the throne it takes four, and beside it he is safe.",
        ),
        (king == Strong, "It takes attackers on all four sides, so he is safe on the edge."),
        (king == Strong && throne_helps, "The throne can be the fourth."),
        (
            has_throne && rules.throne_against_king == ThroneAgainstKing::Always,
            "The empty throne can be one of the two.",
        ),
    ]);
    let diagram = match king {
        Weak => BY_TWO,
        Strong => BY_FOUR,
        StrongOnThrone | StrongNearThrone => ON_THRONE,
    };
    Section { heading: "Taking the king", text, diagram: Some(diagram) }
}

fn endings(rules: &Rules) -> String {
    let repetition = third_occurrence(rules.repetition);
    those_that_hold(&[
        (rules.ring, "The attackers win if they close a ring around the whole of the king’s side."),
        (
            repetition.is_some(),
            &format!(
                "A position that stands for the third time {}.",
                repetition.unwrap_or_default()
            ),
        ),
        (true, "A side that cannot move loses."),
        (
            rules.move_limit.is_some(),
            &format!(
                "After {} moves each, the game is drawn.",
                rules.move_limit.unwrap_or_default()
            ),
        ),
    ])
}

fn those_that_hold(sentences: &[(bool, &str)]) -> String {
    sentences
        .iter()
        .filter(|(holds, _)| *holds)
        .map(|&(_, sentence)| sentence)
        .collect::<Vec<_>>()
        .join(" ")
}
