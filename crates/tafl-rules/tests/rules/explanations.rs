//! What the rules can tell a player: calls, captors, the ring and why a move is illegal.

use tafl_rules::{
    Call, Position, Reason, SetupError,
    Side::{Attackers, Defenders},
    Variant,
};

use crate::{names, tablut_after, tablut_from};

#[test]
fn one_road_is_raichi_and_two_are_tuichu() {
    assert_eq!(tablut_after("").position().call(), None);

    let raichi = tablut_after("e3-a3 d1-d2 e4-b4 d2-d1 e5-e3");
    assert_eq!(raichi.position().call(), Some(Call::Raichi));
    assert_eq!(names(raichi.position().roads()), "i3");

    let tuichu = tablut_from("/9/7t1/tK7/9/9/9/9/9/9/", Attackers, "");
    assert_eq!(tuichu.position().call(), Some(Call::Tuichu));
    assert_eq!(names(tuichu.position().roads()), "b1 b9 i3");
}

#[test]
fn nothing_is_called_after_the_end() {
    let game = tablut_from("/9/7t1/2K6/9/9/9/9/9/9/", Defenders, "c3-a3");
    assert_eq!(game.position().call(), None);
}

#[test]
fn the_king_does_not_block_the_road_of_his_next_square() {
    let game = tablut_from("/9/7t1/2K6/9/9/9/9/9/9/", Defenders, "");
    assert_eq!(names(game.position().roads_from("d3".parse().unwrap())), "a3 d1 d9 i3");
}

#[test]
fn captors_are_the_squares_that_closed() {
    let captors = |board, side, moves| {
        names(tablut_from(board, side, moves).position().last_ply().unwrap().captures[0].captors())
    };
    assert_eq!(captors("/9/1Tt6/9/9/4K4/9/3T5/7t1/9/", Defenders, "d7-d2"), "b2 d2");
    assert_eq!(captors("/9/2t6/9/9/3T5/9/6K2/9/9/", Attackers, "c2-c5"), "c5 e5");
    assert_eq!(captors("/9/1T7/9/9/9/3tKt3/9/9/4t4/", Attackers, "e9-e7"), "d6 e5 e7 f6");
}

#[test]
fn the_ring_leaves_out_attackers_inside_and_outside_it() {
    let board = "/t3t4/9/2tt1tt2/1t5t1/1t1tK2t1/1t5t1/2ttttt2/9/9/";
    assert_eq!(names(tablut_from(board, Attackers, "").position().ring()), "");
    let closed = tablut_from(board, Attackers, "e1-e3");
    assert_eq!(closed.outcome().unwrap().reason, Reason::Ring);
    assert_eq!(names(closed.position().ring()), "b4 b5 b6 c3 c7 d3 d7 e3 e7 f3 f7 g3 g7 h4 h5 h6");
}

#[test]
fn an_illegal_move_names_its_rule() {
    let game = tablut_from("/9/1t7/9/9/2T3t2/9/6K2/9/9/", Defenders, "");
    for (mv, rule) in [
        ("c5-j5", "j5 is off the board"),
        ("a1-a2", "no piece stands on a1"),
        ("b2-b3", "it is the defenders' turn"),
        ("c5-c5", "nobody may pass"),
        ("c5-d6", "pieces move in straight lines, never diagonally"),
        ("c5-h5", "the piece on g5 is in the way"),
        ("c5-g5", "g5 is occupied"),
        ("c5-e5", "only the king may stop on the throne"),
    ] {
        assert_eq!(game.position().check(mv.parse().unwrap()).unwrap_err().to_string(), rule);
    }
}

#[test]
fn an_unfit_board_is_refused() {
    let setup = |board: &str| {
        Position::from_setup(Variant::tablut(), board.parse().unwrap(), Defenders).unwrap_err()
    };
    assert_eq!(setup("/t4/5/2K2/5/5/"), SetupError::WrongSize { found: 5, expected: 9 });
    assert_eq!(setup("/t8/9/9/9/9/9/9/9/9/"), SetupError::NoKing);
    assert_eq!(
        setup("/9/1K7/9/9/4t4/9/9/9/9/"),
        SetupError::SoldierOnKingsSquare("e5".parse().unwrap())
    );
}
