use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        touch::TouchPhase::{Canceled, Ended, Moved, Started},
    },
    prelude::*,
};
use tablut::board::{BoardPiece, Grid, MarkerColor, Throne, Tile};
use tablut_art::Mark;

use super::driver::{Setup, named};

#[test]
fn squares_the_throne_and_pieces_are_entities() {
    let mut game = Setup::first_visit().start();
    game.settle();
    assert_eq!((game.all::<Tile>().len(), game.all::<BoardPiece>().len()), (81, 25));
    let mut thrones = game.app.world_mut().query_filtered::<&Tile, With<Throne>>();
    assert_eq!(thrones.single(game.app.world()).unwrap().0, named("e5"));
    assert!(game.shows("Your move") && game.shows("Move 1 of 80") && game.shows("Easy"));
}

#[test]
fn a_tap_lights_the_reachable_squares_and_a_second_lets_go() {
    let mut game = Setup::two_players().start();
    game.tap("d5");
    assert_eq!(game.marked(Mark::Knot, MarkerColor::Selection), "d2 d3 d4 d6 d7 d8");
    game.tap("e4");
    assert_eq!(game.marked(Mark::Knot, MarkerColor::Selection), "b4 c4 d4 f4 g4 h4");
    game.tap("e4");
    assert_eq!(
        (game.marked(Mark::Knot, MarkerColor::Selection).as_str(), game.see().held),
        ("", None)
    );
}

#[test]
fn no_tap_is_lost_however_many_fall_in_one_frame() {
    let mut game = Setup::two_players().start();
    game.tap("e3-c3 d1-d3 e4-e3 f1-f2");
    assert_eq!(game.moves(), "e3-c3 d1-d3 e4-e3xd3 f1-f2");
    let undo = game.control("Undo");
    (0..3).for_each(|_| game.tap_at(undo));
    game.settle();
    assert_eq!(game.moves(), "e3-c3");
    assert_eq!(game.marked(Mark::Frame, MarkerColor::LastMove), "c3");
}

#[test]
fn an_illegal_tap_says_why() {
    let mut game = Setup::first_visit()
        .from("/9/1t7/9/9/2T3t2/9/6K2/9/9/", tafl_rules::Side::Defenders)
        .start();
    for (taps, reason) in [
        ("a1", "Pick one of your pieces first"),
        ("b2", "That is not your piece"),
        ("c5 d6", "Pieces move in straight lines"),
        ("h5", "A piece is in the way"),
        ("g5", "That square is taken"),
        ("e5", "Only the king may stop on the throne"),
    ] {
        game.tap(taps);
        assert_eq!(game.see().callout.as_deref(), Some(reason));
    }
    assert_eq!(game.moves(), "");
}

#[test]
fn a_dragged_piece_follows_shows_its_landing_and_moves() {
    let mut game = Setup::two_players().start();
    let (from, to) = (game.at("e3"), game.at("b3"));
    game.mouse(Pressed, from);
    game.mouse_to(to + Vec2::new(9.0, 0.0));
    game.frames(2);
    let off_centre = game.piece("e3").0.distance(game.resource::<Grid>().centre(named("b3")));
    assert!((0.05..0.3).contains(&off_centre), "{off_centre}");
    assert_eq!(game.marked(Mark::Frame, MarkerColor::Selection), "b3 e3");
    game.mouse(Released, to);
    game.settle();
    assert_eq!(game.moves(), "e3-b3");
}

#[test]
fn a_bad_drop_slides_back() {
    let mut game = Setup::two_players().start();
    let (from, home) = (game.at("e3"), game.piece("e3").0);
    for bad in [game.at("b1"), game.control("New game")] {
        game.mouse(Pressed, from);
        game.mouse_to(bad);
        game.frames(2);
        game.mouse(Released, bad);
        game.frames(3);
        assert!(game.piece("e3").0.distance(home) > 1.0, "it jumped back");
        game.settle();
        assert_eq!(
            (game.piece("e3").0, game.moves().as_str(), game.see().dialog),
            (home, "", false)
        );
    }
}

#[test]
fn a_cancelled_touch_puts_the_piece_back() {
    let mut game = Setup::two_players().start();
    let (from, to) = (game.at("e3"), game.at("b3"));
    [(Started, from), (Moved, to), (Canceled, to)]
        .into_iter()
        .for_each(|(phase, at)| game.finger(1, phase, at));
    game.settle();
    assert_eq!((game.moves().as_str(), game.see().held), ("", None));
}

#[test]
fn a_second_finger_moves_nothing() {
    let mut game = Setup::two_players().start();
    let [piece, near, far] = ["e3", "d3", "a3"].map(|square| game.at(square));
    game.finger(1, Started, piece);
    game.tap("a3");
    game.finger(1, Ended, piece);
    game.settle();
    assert_eq!(game.moves(), "");

    // It puts a carried piece back.
    game.finger(1, Started, piece);
    game.finger(1, Moved, near);
    game.tap_at(far);
    game.finger(1, Ended, near);
    game.settle();
    assert_eq!((game.moves().as_str(), game.see().held), ("", None));
}

#[test]
fn a_resting_palm_neither_moves_a_piece_nor_stops_play() {
    let mut game = Setup::two_players().start();
    game.tap("e3");
    let palm = game.at("h3");
    game.finger(7, Started, palm);
    game.settle();
    game.finger(7, Ended, palm);
    game.settle();
    assert_eq!(game.moves(), "");

    game.finger(7, Started, palm);
    game.settle();
    game.tap("b3 d1-d2");
    game.press("Undo");
    game.finger(7, Ended, palm);
    game.settle();
    assert_eq!(game.moves(), "e3-b3");
}

#[test]
fn a_move_can_wait_for_confirmation() {
    let mut game = Setup::two_players().with(|settings| settings.confirm_moves = true).start();
    game.tap("e3-b3");
    game.settle();
    assert_eq!(
        (game.moves().as_str(), game.piece("e3").0),
        ("", game.resource::<Grid>().centre(named("b3")))
    );
    game.press("Put back");
    game.settle();
    game.tap("e3-c3");
    game.settle();
    game.press("Play e3-c3");
    game.tap("d1-d2 d2");
    assert_eq!(game.moves(), "e3-c3 d1-d2");
}

#[test]
fn taps_follow_a_turned_board() {
    let mut game = Setup::two_players().start();
    let was_e7 = game.at("e7");
    game.press("Turn the board");
    game.press("Turn the board");
    game.settle();
    game.tap_at(was_e7);
    game.tap("a3");
    game.settle();
    assert_eq!(game.moves(), "e3-a3");
}

#[test]
fn a_palm_of_two_contacts_or_one_that_creeps_on_a_piece_stops_nothing() {
    let mut game = Setup::two_players().start();
    let [piece, heel, side] = ["g5", "h2", "i2"].map(|square| game.at(square));
    game.finger(7, Started, heel);
    game.finger(8, Started, side);
    game.settle();
    game.finger(9, Started, piece);
    game.settle();
    game.finger(9, Moved, piece + Vec2::new(0.0, 39.0));
    game.finger(9, Ended, piece + Vec2::new(0.0, 39.0));
    game.settle();
    game.tap("e3-a3");
    assert_eq!(game.moves(), "e3-a3");
}
