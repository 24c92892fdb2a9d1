use std::{fs, rc::Rc};

use tablut_save::View;
use tafl_engine::Level;
use tempfile::TempDir;

use super::driver::{Driver, Setup};

fn files_named(directory: &TempDir, prefix: &str) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(directory.path()).unwrap().map(Result::unwrap);
    entries
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
        .map(|entry| entry.path())
        .collect()
}

#[test]
fn the_game_and_the_choices_resume_and_the_computer_goes_on() {
    let mut game = Driver::open(Rc::new(TempDir::new().unwrap()));
    assert_eq!(game.see().settings.view, View::TwoD);
    game.press("Level: Hard");
    game.press("View: 3D");
    game.tap("e3-a3");

    let mut game = game.restart();
    assert_eq!((game.moves().as_str(), game.game().matchup().step), ("e3-a3", Level::Hard.into()));
    assert_eq!(game.see().settings.view, View::ThreeD);
    game.settle();
    let replied = game.moves();
    assert_eq!((game.game().present().plies(), game.restart().moves()), (2, replied));
}

#[test]
fn each_game_that_was_begun_keeps_a_record_of_its_own() {
    let mut game = Setup::two_players().start();
    for first_move in ["e3-a3", "a9", "e3-b3"] {
        game.tap(first_move);
        game.press("New game");
        game.press("Start");
    }
    let game = game.restart();
    assert_eq!((game.moves().as_str(), files_named(&game.directory, "game-").len()), ("", 2));
}

#[test]
fn a_damaged_game_is_set_aside_with_a_message() {
    let mut game = Setup::two_players().start();
    game.tap("e3-a3");
    let directory = game.restart().directory;
    fs::write(&files_named(&directory, "game-")[0], "{\"version\":1,").unwrap();

    let mut game = Driver::open(directory);
    assert!(game.shows("set aside"));
    game.tap("e3-b3");
    game.press("Dismiss");
    assert_eq!(game.see().notice, None);
    let game = game.restart();
    let kept = fs::read_to_string(&files_named(&game.directory, "set-aside-")[0]).unwrap();
    assert_eq!((game.moves().as_str(), kept.as_str()), ("e3-b3", "{\"version\":1,"));
}

#[test]
fn a_failed_save_warns_once_and_play_goes_on() {
    let directory = Rc::new(TempDir::new().unwrap());
    let folder = directory.path().join("saves");
    let mut game = Driver::open_at(directory, &folder);
    fs::write(&folder, "a file in the folder's way").unwrap();
    game.press("Side: Two players");
    game.until("the warning", |game| game.shows("Saving failed"));
    game.press("Dismiss");
    game.tap("e3-a3 d1-d2");
    game.settle();
    assert_eq!((game.moves().as_str(), game.see().notice), ("e3-a3 d1-d2", None));
}

#[test]
fn a_warning_about_storage_waits_for_the_player_and_then_goes_away_by_itself() {
    let directory = Rc::new(TempDir::new().unwrap());
    fs::write(directory.path().join("settings.json"), "{").unwrap();
    let mut game = Driver::open(directory);
    game.hurry();
    game.frames(250);
    assert!(game.shows("set aside"));
    game.tap("e3");
    game.frames(210);
    assert_eq!(game.see().notice, None);
}
