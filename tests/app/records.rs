//! The library, and games on their way in and out.

use bevy::prelude::*;
use tablut::platform::{FileEvent, FileRequest};
use tafl_rules::Side;

use super::driver::{Driver, Setup};

const ANNOTATED: &str = include_str!("../../crates/tafl-rules/tests/data/annotated.otg");

pub fn receive(game: &mut Driver, text: &str) {
    game.app.world_mut().write_message(FileEvent::Bytes(text.into()));
    game.settle_after_thought();
}

pub fn library(game: &mut Driver) -> Vec<String> {
    if !game.see().dialog {
        game.press("Library");
    }
    game.settle();
    game.see().controls.into_keys().filter(|name| name.starts_with("Game ")).collect()
}

pub fn sent_by(game: &mut Driver, button: &str) -> FileRequest {
    let point = game.control(button);
    game.tap_at(point);
    game.until("a transfer", |game| !game.resource::<Messages<FileRequest>>().is_empty());
    game.app.world_mut().resource_mut::<Messages<FileRequest>>().drain().next().unwrap()
}

#[test]
fn an_imported_record_keeps_its_comments_and_variations_through_a_restart() {
    let mut game = Setup::first_visit().start();
    receive(&mut game, ANNOTATED);
    assert!(game.is_analysis() && !game.see().controls.contains_key("Rematch"));
    let mut game = game.restart();
    game.press_all(["Library", "Game 1"]);
    game.key(KeyCode::Home, bevy::input::keyboard::Key::Home);
    assert!(game.shows("Club night") && game.shows("Careless."));
    game.press("Library");
    game.press("Page: This game");
    let written = ANNOTATED.replace(
        "1b.1.2a. e4-b4 a4-a3\n\n1b.1.2a.1.1a. e4-h4",
        "1b.1.1b.1.1a. e4-h4\n\n1b.1.2a. e4-b4 a4-a3",
    );
    assert_eq!(sent_by(&mut game, "Copy game"), FileRequest::Copy(written));
}

#[test]
fn opening_a_game_leaves_the_open_one_in_the_library() {
    let mut game = Setup::two_players().start();
    game.tap("e3-a3 d1-d2");
    receive(&mut game, "https://example.org/#tafl=1&variant=brandubh&moves=d2e2");
    assert_eq!(
        (game.moves().as_str(), game.game().present().variant().id()),
        ("d2-e2", "brandubh")
    );
    let entries = library(&mut game);
    assert!(
        entries[0].contains("Brandubh: imported")
            && entries[1].contains("Tablut: two players. Unfinished · 1 move")
    );
    game.press(&entries[1]);
    game.settle();
    game.tap("a3-a2");
    assert_eq!(game.moves(), "e3-a3 d1-d2 a3-a2");
}

#[test]
fn a_failed_import_says_why_and_changes_nothing() {
    let mut game = Setup::two_players().start();
    game.tap("e3-a3");
    receive(&mut game, "\n1. e5-e1 d1-d3");
    assert!(game.shows("line 2, move 1: e5-e1 is illegal: the piece on e4 is in the way"));
    assert_eq!(library(&mut game).len(), 1);
    for (text, cause) in [
        ("dim:5 ber:c", "unsupported rule: berserk moves"),
        (" ", "it is empty"),
        (&" ".repeat(2 << 20), "limit of 1 MiB"),
    ] {
        receive(&mut game, text);
        assert!(game.shows(cause), "{cause}");
    }
    assert_eq!((game.moves().as_str(), library(&mut game).len()), ("e3-a3", 1));
}

#[test]
fn playing_on_from_a_move_makes_a_game_of_its_own() {
    let mut game = Setup::first_visit().start();
    receive(&mut game, ANNOTATED);
    game.key(KeyCode::Home, bevy::input::keyboard::Key::Home);
    ["Move 1: e3-c3", "Library", "Page: This game", "Play from here", "Start"]
        .into_iter()
        .for_each(|name| game.press(name));
    assert_eq!(
        (game.moves().as_str(), game.game().matchup().computer),
        ("e3-c3", Some(Side::Defenders))
    );
    game.tap("a4-a1");
    game.settle();
    assert_eq!(game.game().present().plies(), 3);
    assert!(library(&mut game)[1].contains("Club night. Attackers won · 3 moves"));
}

#[test]
fn a_finished_game_is_exported_and_deleted() {
    let mut game = Setup::first_visit().from("/9/7t1/2K6/9/9/9/6T2/9/9/", Side::Defenders).start();
    game.tap("c3-a3");
    game.settle();
    assert!(library(&mut game)[0].contains("king’s side against Easy. Won"));
    game.press("More for game 1");
    let FileRequest::SaveFile { name, text } = sent_by(&mut game, "Save a file") else {
        panic!("no file")
    };
    assert!(
        name.ends_with(".otg")
            && text.contains("[attackers:Computer (Easy)]")
            && text.ends_with("1. Kc3-a3--\n"),
        "{text}"
    );

    game.settle();
    game.press("Cancel");
    assert_eq!(library(&mut game).len(), 1);
    game.press("More for game 1");
    game.press("Delete");
    assert_eq!(library(&mut game).len(), 0);
    assert_eq!(game.restart().moves(), "");
}

#[test]
fn undo_after_the_end_leaves_the_finished_game_in_the_library() {
    let mut game = Setup::two_players().from("/9/7t1/2K6/9/9/9/6T2/9/9/", Side::Defenders).start();
    game.tap("c3-a3");
    game.settle();
    game.press("Undo");
    game.tap("c3-c4 h2-h3");
    let entries = library(&mut game);
    assert!(
        matches!(&entries[..], [copy, original] if copy.contains("Unfinished") && original.contains("won")),
        "{entries:?}"
    );
}

#[test]
fn a_game_that_could_not_be_saved_is_not_replaced_unasked() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = Driver::open_at(tempfile::TempDir::new().unwrap().into(), file.path());
    game.press("Side: Two players");
    game.tap("e3-a3");
    receive(&mut game, "e3-h3");
    assert!(game.shows("will be lost") && game.moves() == "e3-a3");
    game.press("Yes, open");
    assert_eq!(game.moves(), "e3-h3");
}

#[test]
fn on_a_small_screen_the_result_makes_way_for_the_moves() {
    let mut game = super::review::lost_game();
    game.resize(844.0, 390.0);
    game.press_all(["Put the result away", "Previous move"]);
    assert_eq!(game.game().shown().plies(), 6);
}

#[test]
fn a_dropped_file_is_opened_and_a_missing_one_is_named() {
    let mut game = Setup::first_visit().start();
    tablut::platform::native::files::plugin(&mut game.app);
    let path = game.directory.path().join("club.otg");
    let drop_file = |game: &mut Driver| {
        game.app.world_mut().write_message(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: path.clone(),
        });
        game.settle();
    };
    drop_file(&mut game);
    assert!(game.shows("club.otg cannot be read"));
    std::fs::write(&path, ANNOTATED).unwrap();
    drop_file(&mut game);
    assert_eq!(game.game().present().plies(), 5);
}

#[test]
fn a_game_that_is_opened_again_is_in_the_library_once() {
    let mut game = Setup::two_players().start();
    let link = "https://example.org/#tafl=1&moves=e3h3";
    // Two at one moment, as from a double drop.
    game.app.world_mut().write_message(FileEvent::Bytes(link.into()));
    for text in [link, ANNOTATED, &format!("({link})."), &ANNOTATED.replace('\n', "\r\n")] {
        receive(&mut game, text);
    }
    assert_eq!((game.library().len(), game.game().present().plies()), (2, 5));
    receive(&mut game, &ANNOTATED.replace("Careless.", "Bold."));
    assert_eq!(game.library().len(), 3, "another comment makes another record");
}

#[test]
fn a_link_with_no_moves_sets_the_board_and_is_kept_only_once_it_is_played() {
    let mut game = Setup::first_visit().start();
    receive(&mut game, "#tafl=1&variant=brandubh");
    assert_eq!((game.game().present().variant().id(), game.library().len()), ("brandubh", 0));
    receive(&mut game, "#tafl=1&position=/9/7t1/2K6/9/9/9/6T2/9/9/");
    assert_eq!(game.library().len(), 0);
    game.tap("c3-c4");
    assert_eq!(game.library(), ["Kc3-c4"]);
}
