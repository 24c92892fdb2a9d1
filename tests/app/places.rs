//! Getting around: the navigation bar, addresses, the way back, and double taps.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use tablut::{
    board::CameraMove,
    navigation::{Navigator, Route},
    platform::{Addresses, FileEvent, HistoryEvent},
    ui::Layout,
};
use tablut_session::{GameSetup, Request};
use tafl_engine::Level;
use tafl_rules::Variant;

use super::{
    daily::NOON,
    driver::{Driver, Setup, TWO_PLAYERS},
    learning::{begin, puzzle},
    review::{ESCAPE, lost_game},
};

fn route(game: &Driver) -> Route {
    game.resource::<Navigator>().current()
}

fn double_tap(game: &mut Driver, name: &str) {
    game.settle_after_thought();
    let point = game.control(name);
    for _ in 0..2 {
        game.finger(0, TouchPhase::Started, point);
        game.finger(0, TouchPhase::Ended, point);
        game.frames(9);
    }
    game.settle_after_thought();
}

#[test]
fn every_place_is_one_tap_from_every_other_and_escape_goes_back_one_step() {
    let mut game = Setup::first_visit().start();
    assert_eq!(route(&game), Route::Game);
    let places = [
        ("Home", Route::Home),
        ("Daily", Route::Daily),
        ("Learn", Route::Lessons),
        ("Library", Route::Library),
        ("Settings", Route::Settings),
    ];
    for (name, expected) in places {
        game.press(name);
        assert_eq!(route(&game), expected);
    }
    assert_eq!(
        game.resource::<Addresses>().0,
        ["", "home", "daily", "learn", "library", "settings"]
    );
    game.key(KeyCode::Escape, Key::Escape);
    assert_eq!(route(&game), Route::Library);
    game.message(HistoryEvent::Back(2));
    game.frames(2);
    assert_eq!(route(&game), Route::Daily);
    game.press("Play");
    assert_eq!(game.resource::<Addresses>().0, [""]);
}

#[test]
fn an_address_opens_its_page_lesson_or_puzzle_and_a_wrong_one_opens_nothing() {
    let mut game = Setup::first_visit().start();
    let id = &tafl_coach::Puzzle::all()[6].id;
    for (address, heading) in [
        ("learn/faq", "Is this Viking chess?"),
        ("lesson/moving/3", "past the attacker"),
        (&format!("puzzle/{id}"), "Puzzle 7"),
    ] {
        game.press("Play");
        game.message(HistoryEvent::Open(address.to_owned()));
        game.wait_to_show(heading);
        assert_eq!(game.resource::<Addresses>().0.last().unwrap(), address);
    }
    game.press("Play");
    for address in ["", "nowhere", "lesson/moving/0", "lesson/moving/99", "lesson/x/1"] {
        game.message(HistoryEvent::Open(address.to_owned()));
        game.frames(3);
        assert_eq!(route(&game), Route::Game, "{address}");
    }
}

#[test]
fn home_offers_the_game_under_way_the_daily_and_the_next_lesson() {
    let mut game = Setup::two_players().start();
    game.set_clock(NOON);
    game.tap("e3-a3");
    game.press("Home");
    let cards: Vec<_> = game.see().controls.into_keys().collect();
    for start in [
        "Daily #3. Today everyone plays the king’s side. Play it to start a streak.",
        "New game. ",
        "Lesson 1: Moving. ",
        "Puzzle of the day. ",
    ] {
        assert!(cards.iter().any(|card| card.starts_with(start)), "{start} in {cards:?}");
    }
    game.press("Continue your game. Tablut. Move 1 of 80.");
    assert_eq!((route(&game), game.moves().as_str()), (Route::Game, "e3-a3"));
}

#[test]
fn the_game_screen_has_only_the_tools_that_apply() {
    let tools = |game: &mut Driver| {
        game.settle();
        let controls = game.see().controls;
        ["Undo", "Hint", "Resign", "Review this game"].map(|name| controls.contains_key(name))
    };
    let mut game = Setup::two_players().start();
    assert_eq!(tools(&mut game), [false, true, false, false]);
    let (first, rest) = ESCAPE.split_once(' ').unwrap();
    game.tap(first);
    assert_eq!(tools(&mut game), [true, true, true, false]);
    game.tap(rest);
    assert_eq!(tools(&mut game), [true, false, false, true]);
    assert!(!game.shows("100 +"));
    game.activate("result-score");
    assert!(game.shows("100 + 2 × (40 − 4 moves) = 172"));
}

#[test]
fn a_double_tap_never_hits_what_has_just_appeared() {
    let mut game = Setup::first_visit().start();
    let (task, first) = puzzle(|_| true);
    begin(&mut game, task);
    game.enter(&first.solution[0].to_string());
    double_tap(&mut game, "Next puzzle");
    assert!(game.shows("Puzzle 2"));

    game.press("Play");
    double_tap(&mut game, "New game");
    assert_eq!(route(&game), Route::NewGame);
    game.press("Cancel");
    game.enter("e3-a3");
    game.settle_after_thought();
    game.press("Resign");
    game.press("Yes, resign");
    double_tap(&mut game, "Rematch");
    assert_eq!((game.game().matchup().step, game.game().is_begun()), (Level::Easy.into(), false));
}

#[test]
fn a_double_tap_on_a_control_that_stays_counts_twice() {
    let mut game = lost_game();
    game.press("Put the result away");
    let plies = game.see().shown_plies;
    double_tap(&mut game, "Previous move");
    assert_eq!(game.see().shown_plies, plies - 2);
}

#[test]
fn a_zoomed_view_follows_a_move_out_of_sight_and_keeps_its_coordinates() {
    let mut game = Setup::two_players().start();
    game.request(Request::NewGame(GameSetup::new(
        &Variant::by_id("alea-evangelii").unwrap(),
        TWO_PLAYERS,
    )));
    game.resize(390.0, 844.0);
    game.record_painted_text();
    game.message(CameraMove::Zoom(9.0, None));
    game.settle();
    let view = game.resource::<Layout>().in_window(game.resource::<Layout>().board);
    assert!(
        ["j", "10"].iter().all(|label| game
            .resource::<super::routes::Painted>()
            .texts
            .contains(&label.to_string()))
    );
    let seen = game.see();
    let mv =
        seen.legal_moves.iter().find(|mv| !view.contains(seen.squares[&mv.to].into())).unwrap();
    game.enter(&mv.to_string());
    game.settle();
    assert!(view.contains(game.at(&mv.to.to_string())));
    assert!(game.at("a1").distance(game.at("a2")) > 40.0, "it is still zoomed");
    let rect = |&[x, y, w, h]: &[f32; 4]| Rect::new(x, y, x + w, y + h);
    assert!(game.see().controls.values().all(|control| rect(control).intersect(view).is_empty()));
}

#[test]
fn swapping_sides_turns_the_board_for_that_game_alone() {
    let mut game = Setup::two_players().start();
    let is_upright = |game: &mut Driver| {
        game.settle();
        game.at("e1").y > game.at("e9").y
    };
    game.tap(ESCAPE);
    game.settle();
    game.press("Swap sides");
    assert!(!is_upright(&mut game));
    game.press("Side: King’s side");
    assert!(is_upright(&mut game) && game.see().settings.turns == 0);
}

#[test]
fn an_old_notice_goes_away_by_itself() {
    let mut game = Setup::two_players().start();
    game.hurry();
    game.message(FileEvent::Error("That went wrong.".into()));
    game.frames(150);
    assert!(game.see().notice.is_some());
    game.frames(60);
    assert_eq!(game.see().notice, None);
}

#[test]
fn the_address_of_a_review_opens_that_game_after_a_restart() {
    let mut game = lost_game();
    let moves = game.moves();
    game.press("Review");
    let address = game.resource::<Addresses>().0.last().unwrap().clone();
    game.request(Request::NewGame(GameSetup::new(&Variant::tablut(), TWO_PLAYERS)));
    game.frames(2);
    let mut game = game.restart();
    game.message(HistoryEvent::Open(address));
    game.wait_to_show("Review complete");
    assert_eq!(game.moves(), moves);
}

#[test]
fn escape_from_a_button_stays_in_the_activity_and_a_double_tap_on_back_goes_back_once() {
    let mut game = Setup::first_visit().start();
    begin(&mut game, puzzle(|_| true).0);
    for (code, key) in [(KeyCode::Tab, Key::Tab), (KeyCode::Escape, Key::Escape)] {
        game.key(code, key);
    }
    assert_eq!(route(&game), Route::Exercise);
    game.key(KeyCode::Escape, Key::Escape);
    game.press("Home");
    game.press("Library");
    double_tap(&mut game, "Back");
    assert_eq!(route(&game), Route::Home);
}
