//! Two windows, a tiny one, and a clock that jumps. None may lose a move.

use bevy::{input::keyboard::Key, prelude::*};
use tablut_save::{Theme, View};

use super::{
    daily::{NOON, at, begin, resign},
    driver::{Driver, Setup},
};

pub fn beside(first: &Driver) -> Driver {
    first.library();
    let mut second = Driver::open(first.directory.clone());
    second.set_clock(NOON);
    second
}

fn play(game: &mut Driver, moves: &str) {
    game.tap(moves);
    game.settle();
    game.library();
}

#[test]
fn two_windows_that_take_one_game_different_ways_keep_both() {
    let mut first = Setup::two_players().start();
    play(&mut first, "e3-b3");
    let mut second = beside(&first);
    play(&mut first, "d1-d3");
    play(&mut second, "f1-f2");
    second.wait_to_show("another window");
    play(&mut first, "e7-b7");
    play(&mut second, "e7-h7");
    assert_eq!(first.library(), ["e3-b3 d1-d3 e7-b7", "e3-b3 f1-f2 e7-h7"]);
    assert_eq!(first.see().notice, None);
}

#[test]
fn a_window_that_is_behind_catches_up_when_it_gets_the_focus() {
    let mut first = Setup::two_players().start();
    play(&mut first, "e3-b3");
    let mut second = beside(&first);
    play(&mut first, "d1-d3 e7-b7");
    second.focus();
    second.wait_for("the other moves", |game| game.moves() == "e3-b3 d1-d3 e7-b7");
    play(&mut second, "f1-f2");
    assert_eq!((second.library(), second.see().notice), (vec![second.moves()], None));
}

#[test]
fn a_second_window_cannot_play_the_daily_over_again() {
    let mut first = at(NOON);
    begin(&mut first, "Play today’s game");
    let mut second = beside(&first);
    play(&mut first, "e3-h3");
    resign(&mut first);
    first.library();
    play(&mut second, "e3-b3");
    second.wait_to_show("Practice #3");
    second.settle();
    assert_eq!(second.library(), [second.moves(), first.moves()]);

    let mut third = beside(&second);
    third.press("Daily");
    let attempts =
        &third.resource::<tablut::features::daily::Dailies>().attempts.as_ref().unwrap().by_day;
    let counted: Vec<_> = attempts.values().map(|it| it.game.game.result()).collect();
    assert_eq!(counted, [first.game().result()]);
}

#[test]
fn a_clock_that_jumps_by_years_either_way_leaves_the_daily_whole() {
    let mut game = at(NOON);
    begin(&mut game, "Play today’s game");
    let moments = ["1969-07-20T20:17:00Z", "2026-12-02T12:00:00Z", "9999-12-31T23:59:59Z", NOON];
    for (moment, plies) in moments.into_iter().zip([2, 4, 6, 8]) {
        game.set_clock(moment);
        game.press("Daily");
        game.press("Back");
        let mv = game.see().legal_moves[0];
        play(&mut game, &mv.to_string());
        assert_eq!(game.game().present().plies(), plies, "{moment}");
    }
    let (moves, game) = (game.moves(), game.restart());
    assert!(game.moves() == moves && game.game().on_board().is_at_stake());
}

#[test]
fn every_screen_survives_a_window_of_a_few_points() {
    for view in [View::TwoD, View::ThreeD] {
        let mut game = Setup::two_players().with(|settings| settings.view = view).start();
        play(&mut game, "e3-b3");
        for dialog in ["New game", "Library", "Learn", "Daily", "Settings"] {
            game.press(dialog);
            for (width, height) in [(0.0, 0.0), (1.0, 1.0), (40.0, 900.0), (900.0, 40.0)] {
                game.resize(width, height);
            }
            game.resize(1180.0, 800.0);
            game.key(KeyCode::Escape, Key::Escape);
        }
        play(&mut game, "d1-d3");
        assert_eq!(game.library(), ["e3-b3 d1-d3"]);
    }
}

#[test]
fn two_windows_keep_each_others_settings() {
    let mut first = Setup::first_visit().start();
    let mut second = beside(&first);
    ["Settings", "Theme: Birka glass"].into_iter().for_each(|name| first.press(name));
    first.library();
    second.press("Turn the board");
    let settings = second.restart().see().settings;
    assert_eq!((settings.theme, settings.turns), (Theme::Birka, 1));
}

#[test]
fn a_game_deleted_in_two_windows_is_no_failure_and_each_real_one_is_told() {
    let mut first = Setup::two_players().start();
    play(&mut first, "e3-b3");
    let mut second = beside(&first);
    for game in [&mut first, &mut second] {
        game.press("Library");
        game.wait_for("the library", |game| game.see().controls.contains_key("More for game 1"));
    }
    for game in [&mut first, &mut second] {
        ["More for game 1", "Delete", "Back"].into_iter().for_each(|name| game.press(name));
        assert_eq!(game.library(), [""; 0]);
        game.settle();
        assert_eq!(game.see().notice, None);
    }

    // A folder in the place of the lock fails every save.
    let lock = second.directory.path().join(".lock");
    for (failing, working) in [("e3-b3", "d1-d3"), ("e7-b7", "f1-f2")] {
        std::fs::remove_file(&lock).and_then(|()| std::fs::create_dir(&lock)).unwrap();
        second.tap(failing);
        second.wait_to_show("Saving failed");
        second.press("Dismiss");
        std::fs::remove_dir(&lock).unwrap();
        play(&mut second, working);
        assert_eq!((second.library(), second.see().notice), (vec![second.moves()], None));
    }
}
