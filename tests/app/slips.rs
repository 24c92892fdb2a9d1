//! Fingers that slip, and pinches that begin on a piece. Neither may make a move.

use std::f32::consts::TAU;

use bevy::{
    input::{
        keyboard::Key,
        touch::TouchPhase::{Ended, Moved, Started},
    },
    prelude::*,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use tablut::{board::CameraMove, ui::Layout};
use tablut_save::View;
use tablut_session::{GameSetup, Request};
use tafl_rules::Variant;

use super::driver::{Driver, Setup, named};

const PHONE: Vec2 = Vec2::new(390.0, 844.0);
const TABLET: Vec2 = Vec2::new(768.0, 1024.0);

fn slide(game: &mut Driver, from: Vec2, by: Vec2) {
    for (phase, at) in [(Started, from), (Moved, from + by), (Ended, from + by)] {
        game.finger(1, phase, at);
    }
    game.frames(2);
}

fn zoom(game: &mut Driver, factor: f32, around: Vec2) {
    game.app.world_mut().write_message(CameraMove::Zoom(factor, Some(around)));
    game.settle();
}

fn alea_on_a_phone() -> Driver {
    let variant = Variant::by_id("alea-evangelii").unwrap();
    let mut game = Setup::two_players().with(|settings| settings.variant = variant).start();
    game.resize(PHONE.x, PHONE.y);
    game
}

/// Four soldiers with room on every side, near enough to the middle to stay in sight when zoomed.
fn open_board(size: usize) -> Variant {
    let mut ranks = vec![size.to_string(); size];
    let margin = size / 2 - 1;
    ranks[margin] = format!("{margin}t1t{margin}");
    ranks[margin + 1] = format!("{0}K{0}", margin + 1);
    ranks[margin + 2] = ranks[margin].clone();
    format!("dim:{size} start:/{}/", ranks.join("/")).parse().unwrap()
}

fn try_slips_and_pinches(game: &mut Driver, rng: &mut ChaCha8Rng, case: &str) {
    let stage = game.resource::<Layout>().in_window(game.resource::<Layout>().stage);
    let width = game.at("b3").distance(game.at("c3"));
    let direction = |rng: &mut ChaCha8Rng| Vec2::from_angle(rng.random_range(0.0..TAU));
    let aim = |game: &mut Driver, rng: &mut ChaCha8Rng| {
        let piece = game.see().legal_moves.choose(rng).unwrap().from;
        (piece, game.at(&piece.to_string()) + direction(rng) * width * rng.random_range(0.0..0.25))
    };
    for _ in 0..6 {
        let (piece, from) = aim(game, rng);
        slide(game, from, direction(rng) * rng.random_range(8.0..20.0));
        assert_eq!((game.moves().as_str(), game.see().held), ("", Some(piece)), "{case}");
        game.key(KeyCode::Escape, Key::Escape);
    }
    for _ in 0..3 {
        let (_, first) = aim(game, rng);
        let lead = first + direction(rng) * rng.random_range(10.0..2.0 * width.max(10.0));
        let second = stage.min + stage.size() * Vec2::new(rng.random(), rng.random());
        game.finger(1, Started, first);
        game.finger(1, Moved, lead);
        game.frames(rng.random_range(0..3));
        game.finger(2, Started, second);
        let mut ends = [(1, lead), (2, second)];
        ends.rotate_left(rng.random_range(0..2));
        ends.into_iter().for_each(|(id, at)| game.finger(id, Ended, at));
        game.frames(3);
        assert_eq!((game.moves().as_str(), game.see().held), ("", None), "{case}");
    }
}

#[test]
fn at_every_board_size_a_slipped_tap_selects_and_a_staggered_pinch_puts_the_piece_back() {
    let (mut game, mut rng) = (Setup::two_players().start(), ChaCha8Rng::seed_from_u64(1732));
    game.hurry();
    for size in (5..=19).step_by(2) {
        let setup = GameSetup::new(&open_board(size), game.game().matchup());
        game.request(Request::NewGame(setup));
        for (screen, view, factor) in [
            (PHONE, View::TwoD, 1.0),
            (PHONE, View::TwoD, 1.5),
            (PHONE, View::TwoD, 3.0),
            (TABLET, View::TwoD, 1.0),
            (PHONE, View::ThreeD, 1.0),
        ] {
            game.preferences().view = view;
            game.message(CameraMove::Reset);
            game.resize(screen.x, screen.y);
            let middle =
                game.resource::<Layout>().in_window(game.resource::<Layout>().board).center();
            zoom(&mut game, factor, middle);
            try_slips_and_pinches(
                &mut game,
                &mut rng,
                &format!("{size}, {screen}, {view:?}, {factor}"),
            );
        }
    }
}

#[test]
fn a_tap_that_slides_to_the_next_point_of_the_largest_board_only_selects() {
    let mut game = alea_on_a_phone();
    let from = game.at("e9");
    slide(&mut game, from, Vec2::new(0.0, 11.0));
    assert_eq!((game.moves().as_str(), game.see().held), ("", Some(named("e9"))));
}

#[test]
fn a_second_finger_on_the_panels_puts_a_carried_piece_back() {
    let mut game = Setup::two_players().start();
    let [from, to] = ["e3", "b3"].map(|square| game.at(square));
    let beside = game.control("New game");
    game.finger(1, Started, from);
    game.finger(1, Moved, to);
    game.finger(2, Started, beside);
    game.finger(1, Ended, to);
    game.settle();
    assert_eq!((game.moves().as_str(), game.see().held), ("", None));
}

#[test]
fn on_squares_smaller_than_a_fingertip_one_finger_pans_even_from_a_piece() {
    let mut game = alea_on_a_phone();
    let from = game.at("e9");
    zoom(&mut game, 1.5, from);
    slide(&mut game, from, Vec2::new(0.0, 27.0));
    game.settle();
    assert!(game.moves().is_empty() && game.at("e9").distance(from + Vec2::new(0.0, 27.0)) < 1.0);
}

#[test]
fn on_such_squares_a_fingers_move_is_confirmed_unless_the_player_turns_that_off() {
    let mut game = alea_on_a_phone();
    game.tap("e9-e8");
    game.settle();
    assert_eq!(game.moves(), "");
    game.press("Play e9-e8");
    game.press("Undo");

    let around = game.at("e9");
    zoom(&mut game, 3.0, around);
    game.tap("e9-e8");
    assert_eq!(game.moves(), "e9-e8", "zoomed in, the squares are large enough");

    for name in ["Undo", "Reset camera", "Settings", "Confirm moves: Off", "Back"] {
        game.press(name);
    }
    game.tap("e9-e8");
    assert_eq!(game.moves(), "e9-e8");
}
