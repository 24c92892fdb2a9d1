use bevy::prelude::*;
use tablut::{
    features::daily::Dailies,
    platform::{FileEvent, FileRequest},
    storage::Preferences,
};
use tablut_save::Settings;
use tafl_daily::Daily;
use tafl_engine::Level;
use tafl_rules::Side;

use super::driver::{Driver, Setup};

/// Daily #3, in which the player has the king's side.
pub const NOON: &str = "2026-12-03T12:00:00Z";

pub fn at(moment: &str) -> Driver {
    let mut game = Setup::first_visit().start();
    game.set_clock(moment);
    game
}

pub fn begin(game: &mut Driver, button: &str) {
    game.press("Daily");
    game.settle();
    game.press(button);
    game.settle();
}

pub fn resign(game: &mut Driver) {
    // The button shows only after a move.
    game.key(bevy::prelude::KeyCode::KeyR, bevy::input::keyboard::Key::Character("r".into()));
    game.press("Yes, resign");
    game.settle();
}

fn counted_plies(game: &Driver) -> Vec<(u32, usize)> {
    let attempts = game.resource::<Dailies>().attempts.as_ref().unwrap().by_day.values();
    attempts.map(|attempt| (attempt.daily.number(), attempt.game.game.position().plies())).collect()
}

/// What the next few frames hand to the platform.
pub fn transfer(game: &mut Driver, button: &str) -> FileRequest {
    let mut cursor = game.resource::<Messages<FileRequest>>().get_cursor_current();
    let (point, mut sent) = (game.control(button), None);
    game.tap_at(point);
    game.wait_for(button, |game| {
        sent = cursor.read(game.resource::<Messages<FileRequest>>()).next().cloned();
        sent.is_some()
    });
    sent.unwrap()
}

#[test]
fn the_first_attempt_gets_the_days_replies_has_no_help_and_survives_a_restart() {
    let mut game = at(NOON);
    game.press("Daily");
    assert!(game.shows("Daily #3") && game.shows("12 h 0 min") && game.shows("the king’s side"));
    game.press("Play today’s game");
    game.settle();
    game.tap("e3-h3");
    let mut game = game.restart();
    game.settle();
    let daily: Daily = "2026-12-03".parse().unwrap();
    assert_eq!(
        (game.game().present().plies(), daily.check_replies(game.game().present())),
        (2, Ok(()))
    );

    assert!(!game.see().controls.contains_key("Undo"));
    game.key(bevy::prelude::KeyCode::KeyU, bevy::input::keyboard::Key::Character("u".into()));
    assert_eq!(game.game().present().plies(), 2);
    game.press("Library");
    game.press("Page: This game");
    assert!(game.shows("only once it has ended"));
    assert!(
        ["Play from here", "Analyse", "Copy position", "Copy game"]
            .iter()
            .all(|&name| !game.see().controls.contains_key(name))
    );
}

#[test]
fn an_attempt_belongs_to_the_day_it_began_and_days_in_a_row_make_a_streak() {
    let mut game = at("2026-12-03T23:59:00Z");
    begin(&mut game, "Play today’s game");
    game.set_clock("2026-12-04T00:10:00Z");
    resign(&mut game);
    game.press("Your result");
    assert!(game.shows("Daily #3") && game.shows("1 day"));
    game.press("Back");
    begin(&mut game, "Play today’s game");
    assert_eq!(game.game().player(), Side::Attackers);
    resign(&mut game);
    game.press("Your result");
    let shared = "Tablut Daily #4: I lost with the attackers, for 0 points.\n2 days in a row.";
    assert_eq!(transfer(&mut game, "Copy result"), FileRequest::Copy(shared.into()));
    game.set_clock("2026-12-06T00:00:00Z");
    game.frames(2);
    assert!(game.shows("0 days"));
}

#[test]
fn retries_and_past_days_are_practice_and_leave_the_record_alone() {
    let mut game = at(NOON);
    begin(&mut game, "Play today’s game");
    resign(&mut game);
    game.press("Practise");
    game.settle();
    game.tap("e3-h3");
    game.settle();
    assert!(game.shows("Practice #3") && game.game().can_undo());
    game.press("Daily");
    game.press("Page: Archive");
    assert!(game.see().controls.contains_key("3 December: Lost, 0 points"));
    game.press("1 December");
    game.press("Practise");
    game.settle();
    game.tap("e3-h3");
    game.settle();
    assert!(game.shows("Practice #1"));
    assert_eq!(counted_plies(&game.restart()), [(3, 0)]);
}

#[test]
fn neither_the_daily_nor_free_play_destroys_the_other_and_deleting_gives_no_second_try() {
    let mut game = at(NOON);
    game.tap("e4-b4");
    game.settle();
    let free = game.moves();
    begin(&mut game, "Play today’s game");
    game.tap("e3-h3");
    game.settle();
    let (daily, mut game) = (game.moves(), game.restart());
    begin(&mut game, "Back to free play");
    assert_eq!(game.moves(), free);

    game.press("Library");
    game.wait_for("the library", |game| game.see().controls.contains_key("More for game 2"));
    let is_first = game.see().controls.keys().any(|name| name.starts_with("Game 1: Daily #3"));
    game.press(if is_first { "More for game 1" } else { "More for game 2" });
    game.press("Delete");
    let mut game = game.restart();
    begin(&mut game, "Continue");
    assert!(game.moves() == daily && game.game().on_board().is_at_stake());
}

#[test]
fn everything_is_exported_and_merged_into_another_device() {
    let mut first =
        Setup::first_visit().with(|settings| settings.matchup.step = Level::Hard.into()).start();
    first.set_clock(NOON);
    resign(&mut first);
    begin(&mut first, "Play today’s game");
    resign(&mut first);
    first.press("Library");
    first.press("Page: Results");
    first.wait_to_show("Hard, king’s side");
    first.press("Page: Backup");
    let FileRequest::SaveFile { name, text } = transfer(&mut first, "Export all") else {
        panic!("no file")
    };
    let local_noon = NOON.parse::<chrono::DateTime<chrono::Local>>().unwrap();
    assert_eq!(name, format!("tablut-{}.json", local_noon.date_naive()));

    let mut second = at("2026-12-03T13:00:00Z");
    begin(&mut second, "Play today’s game");
    second.tap("e3-h3");
    second.settle();
    second.press("Library");
    second.press("Page: Results");
    second.app.world_mut().write_message(FileEvent::Bytes(text[..text.len() - 9].into()));
    second.wait_to_show("it is damaged");
    assert_eq!(second.resource::<Preferences>().0, Settings::default());

    second.app.world_mut().write_message(FileEvent::Bytes(text.clone().into()));
    second.wait_to_show("Medium, king’s side");
    assert!(second.shows("Hard, king’s side"));
    second.press("Play");
    assert!(second.shows("Practice #3"), "the finished attempt counts");
    assert_eq!((counted_plies(&second), second.game().present().plies()), (vec![(3, 0)], 2));
    second.app.world_mut().write_message(FileEvent::Bytes(text.into()));
    second.wait_to_show("Merged in: 0 games and 0 Daily results.");
}

#[test]
fn a_window_that_was_already_open_gets_no_second_first_attempt() {
    let mut first = at(NOON);
    let mut second = Driver::open(first.directory.clone());
    second.set_clock(NOON);
    second.press("Daily");
    second.settle();
    begin(&mut first, "Play today’s game");
    resign(&mut first);
    drop(first);
    second.press("Play today’s game");
    second.settle();
    assert!(second.shows("Practice #3"));
}

#[test]
fn a_clock_from_before_the_first_daily_is_explained() {
    let mut game = at("2020-01-01T00:00:00Z");
    game.press("Daily");
    assert!(game.shows("before the first Daily"));
}
