use tafl_rules::{Board, BoardError, Game, Move, Position, Reason, Side, Square, Variant};

use crate::tablut_after;

const CLEAN: &str = "e3-c3 d1-d3 e4-e3 f1-f2 e5-e4";

#[test]
fn a_move_list_reads_the_same_however_it_is_typed() {
    for text in [
        "1. e3-c3 d1-d3\r\n\r\n2. e4-e3xd3 f1-f2\r\n3. Ke5-e4\r\n",
        "\u{feff}E3-C3, D1-D3; E4-E3XD3 F1-F2 KE5-E4",
        "1.e3c3 1...d1 - d3\te4–e3 f1-f2+ e5-e4-",
        "1 e3-c3 d1-d3 2) e4 - e3 x d3 f1-f2\r3 \"e5-e4\"",
    ] {
        assert_eq!(tablut_after(text).nodes(), tablut_after(CLEAN).nodes(), "{text:?}");
    }
}

#[test]
fn plies_are_written_with_kings_and_captures() {
    let written: Vec<_> =
        tablut_after(CLEAN).position().history().map(|ply| ply.to_string()).collect();
    assert_eq!(written, ["e3-c3", "d1-d3", "e4-e3xd3", "f1-f2", "Ke5-e4"]);
}

#[test]
fn k_is_a_file_as_well_as_the_king() {
    let expected = Move { from: Square::new(10, 4), to: Square::new(10, 10) };
    for text in ["k5-k11", "Kk5-k11", "K5-K11"] {
        assert_eq!(text.parse(), Ok(expected));
    }
}

#[test]
fn three_dashes_resign_for_the_side_to_move() {
    let outcome = tablut_after("e3-h3 ---").outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::Defenders), Reason::Resignation));
}

#[test]
fn a_bad_list_names_the_line_the_move_and_the_rule() {
    for (text, message) in [
        (
            "e3-h3\nd1-e2",
            "line 2, move 2: d1-e2 is illegal: pieces move in straight lines, never diagonally",
        ),
        (
            "e3-h3xh4",
            "line 1, move 1: e3-h3 is written as taking h4, but the rules give no such capture",
        ),
        ("Ke3-h3", "line 1, move 1: e3-h3 is written as the king's move, but he is not on e3"),
        ("e3-h3 d1-d3z", "line 1, move 2: \"d1-d3z\" is not a move such as e3-h3"),
        ("e3-e0", "line 1, move 1: \"e3-e0\" is not a move such as e3-h3"),
        ("--- ---", "line 1, move 1: nobody can resign: the game is over"),
    ] {
        let error = Game::new(Variant::tablut()).after_moves(text).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn a_bad_position_is_refused() {
    for (text, error) in [
        ("", BoardError::Size(0)),
        ("/4/4/4/4/", BoardError::Size(4)),
        ("/5/5/2K3/5/5/", BoardError::RankLength { rank: 3, size: 5 }),
        ("/5/999999t/2K2/5/5/", BoardError::RankLength { rank: 2, size: 5 }),
        ("/5/5/2z2/5/5/", BoardError::Character('z')),
        ("/5/5/2c2/5/5/", BoardError::SpecialPiece("a commander")),
        ("/K4/5/2K2/5/5/", BoardError::SecondKing),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
}

#[test]
fn a_stored_position_keeps_its_history() {
    let game = tablut_after("e3-h3 d1-d2 h3-e3 d2-d1");
    let read: Position =
        serde_json::from_str(&serde_json::to_string(game.position()).unwrap()).unwrap();
    assert_eq!((read.plies(), read.occurrences()), (4, 2));
}
