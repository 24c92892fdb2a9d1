//! Naming, finding and deleting games.

use bevy::{input::keyboard::Key, prelude::*};
use tablut::platform::FileEvent;

use super::{
    driver::{Driver, Setup},
    review::ESCAPE,
};

/// A game of Tablut that two players finished, and after it an imported one of Brandubh.
fn with_two_games() -> Driver {
    let mut game = Setup::two_players().start();
    game.tap(ESCAPE);
    game.message(FileEvent::Bytes("[variant:brandubh]\n1. d2-e2".into()));
    game.wait_for("the import", |game| game.moves() == "d2-e2");
    game.press("Library");
    assert_eq!(listed(&mut game), ["Brandubh: imported", "Tablut: two players"]);
    game
}

fn listed(game: &mut Driver) -> Vec<String> {
    game.settle_after_thought();
    let rows = game.see().ids.into_iter().filter(|(id, _)| id.starts_with("library-entry/"));
    rows.map(|(_, name)| name.split_once(": ").unwrap().1.split(". ").next().unwrap().to_owned())
        .collect()
}

#[test]
fn a_name_is_kept_through_later_moves_and_restarts_and_can_be_searched_for() {
    let mut game = with_two_games();
    game.press("More for game 2");
    game.type_text("Club <final>");
    game.press("Done");
    assert_eq!(listed(&mut game), ["Brandubh: imported", "Club <final>"]);

    let mut game = game.restart();
    game.press("Library");
    game.settle_after_thought();
    game.press("Search");
    game.type_text("FINAL tablut");
    assert_eq!(listed(&mut game), ["Club <final>"]);
    game.type_text("x");
    assert!(listed(&mut game).is_empty() && game.shows("No game matches."));
}

#[test]
fn the_open_game_keeps_its_name_as_it_goes_on() {
    let mut game = Setup::two_players().start();
    game.tap("e3-a3");
    game.press("Library");
    game.activate("library-more/1");
    game.type_text("Ours");
    game.key(KeyCode::Enter, Key::Enter);
    game.press("Play");
    game.tap("d1-d2");
    game.press("Library");
    assert_eq!(
        (listed(&mut game), game.library()),
        (vec!["Ours".to_owned()], vec!["e3-a3 d1-d2".to_owned()])
    );
}

#[test]
fn games_are_filtered_by_variant_opponent_and_result() {
    let mut game = with_two_games();
    for (choice, expected) in [
        ("Game: Brandubh", &["Brandubh: imported"][..]),
        ("Opponent: Hard", &[]),
        ("Opponent: Two players", &["Brandubh: imported", "Tablut: two players"]),
        ("Result: Unfinished", &["Brandubh: imported"]),
    ] {
        game.press("Filter");
        game.press(choice);
        game.press("Close");
        assert_eq!(listed(&mut game), expected, "{choice}");
        game.press("Filter (1)");
        game.press("Show all");
    }
}

#[test]
fn a_deletion_can_be_undone() {
    let mut game = with_two_games();
    let before = game.library();
    for number in [1, 2] {
        game.press(&format!("More for game {number}"));
        game.press("Delete");
        assert_eq!((listed(&mut game).len(), game.library().len()), (1, 1));
        game.press("Undo");
        assert_eq!((listed(&mut game).len(), game.library()), (2, before.clone()));
    }
}

#[test]
fn deleting_the_open_analysis_can_be_undone_too() {
    let mut game = with_two_games();
    ["Page: This game", "Analyse"].into_iter().for_each(|name| game.press(name));
    game.make_any_move();
    game.press("Library");
    // It stands next to its game, above or below.
    let before = listed(&mut game);
    let number = 1 + before.iter().position(|title| title == "Brandubh: analysis").unwrap();
    [&format!("library-more/{number}"), "details-delete"]
        .into_iter()
        .for_each(|id| game.activate(id));
    assert!(listed(&mut game).len() == 2 && !game.game().is_activity());
    game.activate("library-undo");
    assert_eq!(listed(&mut game), before);
}

#[test]
fn deleting_the_game_that_is_set_aside_leaves_the_activity_on_the_board() {
    let mut game = Setup::two_players().start();
    game.tap(ESCAPE);
    super::review::key(&mut game, "a");
    game.wait_to_show("Review complete");
    ["library", "library-more/1", "details-delete"].into_iter().for_each(|id| game.activate(id));
    game.wait_for("the deletion", |it| it.library().is_empty());
    assert!(game.is_analysis() && game.game().own().game.position().plies() == 0);
    assert_eq!(game.restart().moves(), "");
}
