use tafl_coach::{Draft, threatened};
use tafl_rules::{Piece, Position, Side, Variant};

use crate::setup;

#[test]
fn only_pieces_that_can_be_taken_next_move_are_threatened() {
    // c7 can be closed on from d9, and the king on g4 from h9; c2 has no enemy beside it.
    let board = "/9/2T6/6t2/5tK2/9/6t2/1tT6/9/3t3t1/";
    let names =
        |side| threatened(&setup(board, side)).iter().map(ToString::to_string).collect::<Vec<_>>();
    assert_eq!(names(Side::Defenders), ["c7", "g4"]);
    assert_eq!(names(Side::Attackers), ["g3"]);
    assert!(threatened(&Position::new(Variant::tablut())).is_empty());
}

#[test]
fn a_draft_says_why_it_is_no_position() {
    let start = Draft::of(&Position::new(Variant::tablut()));
    let problem = |taps: &[(Option<Piece>, &str)]| {
        let mut draft = start.clone();
        for &(brush, square) in taps {
            draft.brush = brush;
            draft.tap(square.parse().unwrap());
        }
        draft
            .position()
            .err()
            .map(|(why, square)| (why, square.map(|it| it.to_string()).unwrap_or_default()))
    };
    let [attacker, defender, king] = Piece::ALL.map(Some);
    for (taps, why, square) in [
        (&[(king, "e5")][..], "There is no king. Put him on the board.", ""),
        (
            &[(king, "c3"), (defender, "e5")],
            "A soldier stands on e5. Only the king may stop on the throne.",
            "e5",
        ),
        (&[(attacker, "b2")], "There are 17 attackers, and this game has only 16.", ""),
        (&[(defender, "b2")], "There are 9 defenders, and this game has only 8.", ""),
        (&[(king, "a1")], "The game is already over: the king has escaped.", "a1"),
    ] {
        assert_eq!(problem(taps), Some((why.to_owned(), square.to_owned())));
    }
    assert_eq!(problem(&[(None, "e3"), (king, "e3"), (attacker, "d1"), (attacker, "z9")]), None);

    let ringed = Draft::of(&setup("/9/9/4t4/3t1t3/2t1K1t2/3t1t3/4t4/9/9/", Side::Defenders));
    assert_eq!(ringed.position().unwrap_err().0, "The game is already over: the ring is closed.");
    let alone = Draft::of(&setup("/9/9/9/9/4K4/9/9/9/9/", Side::Attackers));
    assert_eq!(
        alone.position().unwrap_err().0,
        "The game is already over: the attackers cannot move."
    );
}
