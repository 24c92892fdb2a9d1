use std::{collections::BTreeMap, fs};

use chrono::DateTime;
use tablut_save::{CurrentGame, Folder, LibraryPage, Resumed, SavedGame, Settings, Stored, View};
use tafl_engine::Level;
use tafl_rules::{Reason, Side};
use tempfile::TempDir;

const SETTINGS: &str = include_str!("fixtures/settings-v1.json");
const GAME: &str = include_str!("fixtures/game-v1.json");
const CURRENT_GAME: &str = include_str!("fixtures/in-hand-v1.json");
const GAME_KEY: &str = "game-1798192800000-000006c4";

/// A folder with the three fixtures, and then these records over them.
fn folder_with(records: &[(&str, &str)]) -> (TempDir, Folder) {
    let directory = TempDir::new().unwrap();
    let folder = Folder(directory.path().to_owned());
    let fixtures = [("settings", SETTINGS), ("in-hand", CURRENT_GAME), (GAME_KEY, GAME)];
    for (key, text) in fixtures.iter().chain(records) {
        folder.write(key, text).unwrap();
    }
    (directory, folder)
}

fn resume(folder: &Folder) -> Resumed {
    pollster::block_on(Resumed::from_store(folder, DateTime::from_timestamp_millis(7).unwrap()))
}

fn files(folder: &Folder) -> BTreeMap<String, String> {
    let entries = fs::read_dir(&folder.0).unwrap().map(Result::unwrap);
    entries
        .filter(|entry| entry.file_name() != ".lock")
        .map(|entry| {
            (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
        })
        .collect()
}

#[test]
fn version_1_opens_whole() {
    let (_directory, folder) = folder_with(&[]);
    let resumed = resume(&folder);
    assert_eq!(resumed.notices, [""; 0]);
    assert_eq!(
        (resumed.settings.view, resumed.settings.matchup.step),
        (View::ThreeD, Level::Hard.into())
    );

    let saved = resumed.game.unwrap();
    assert_eq!(saved.key(), GAME_KEY);
    assert_eq!(saved.game.position().taken_by(Side::Defenders).count(), 1);
    assert_eq!(saved.game.outcome().unwrap().reason, Reason::Resignation);

    assert_eq!(saved.encode().unwrap(), GAME.trim());
    assert_eq!(resumed.settings.encode().unwrap(), SETTINGS.trim());
    assert_eq!(
        CurrentGame { game: Some(saved.key()), free: None }.encode().unwrap(),
        CURRENT_GAME.trim()
    );
}

#[test]
fn a_first_start_has_defaults_and_no_notice() {
    let directory = TempDir::new().unwrap();
    let resumed = resume(&Folder(directory.path().join("new")));
    assert_eq!(resumed.settings, Settings::default());
    assert!(resumed.game.is_none() && resumed.notices.is_empty() && resumed.protected.is_empty());
}

#[test]
fn damaged_and_newer_records_are_set_aside_unchanged() {
    for (key, text, cause) in [
        ("settings", r#"{"version":2,"view":"4d"}"#.to_owned(), "a newer version"),
        ("settings", String::new(), "damaged"),
        ("settings", " ".repeat(5 << 20), "limit of 4 MiB"),
        ("in-hand", r#"{"version":1,"game":"../settings"}"#.to_owned(), "names no game"),
        (GAME_KEY, GAME[..100].to_owned(), "damaged"),
        (GAME_KEY, GAME.replace("d1-d3", "d1-e2"), "d1-e2 is illegal"),
        (GAME_KEY, GAME.replace(r#""version":1"#, r#""version":9"#), "a newer version"),
    ] {
        let (_directory, folder) = folder_with(&[(key, &text)]);
        let resumed = resume(&folder);
        assert!(
            matches!(&resumed.notices[..], [notice] if notice.contains(cause)),
            "{:?}",
            resumed.notices
        );
        assert_eq!(resumed.game.is_some(), key == "settings");

        let files = files(&folder);
        assert!(files[&format!("set-aside-7-{key}.json")] == text && files.len() == 3);
        assert_eq!(resume(&folder).notices, [""; 0]);
    }
}

#[test]
fn a_record_that_cannot_be_set_aside_is_protected() {
    let (_directory, folder) = folder_with(&[("settings", "{"), ("set-aside-7-settings", "older")]);
    let before = files(&folder);
    assert_eq!(resume(&folder).protected, ["settings"]);
    assert_eq!(files(&folder), before);
}

#[test]
fn a_blocked_store_gives_one_warning() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let resumed = resume(&Folder(file.path().to_owned()));
    assert_eq!((resumed.notices.len(), resumed.protected.len()), (1, 4));
}

#[test]
fn no_truncation_of_a_game_is_accepted() {
    let text = GAME.trim();
    assert!((0..text.len()).all(|end| SavedGame::decode(&text.as_bytes()[..end]).is_err()));
}

#[test]
fn the_library_lists_games_newest_first_a_page_at_a_time() {
    let (_directory, folder) = folder_with(&[("game-5-00000000", "{")]);
    let mut saved = resume(&folder).game.unwrap();
    for second in 1..=LibraryPage::GAMES as i64 {
        saved.started = DateTime::from_timestamp(second, 0).unwrap();
        folder.write(&saved.key(), &saved.encode().unwrap()).unwrap();
    }
    let [first, last] =
        [0, 9].map(|page| pollster::block_on(LibraryPage::load(&folder, page)).unwrap());
    assert_eq!(
        (first.games.len(), first.games[0].0.as_str(), first.pages),
        (LibraryPage::GAMES, GAME_KEY, 2)
    );
    let oldest: Vec<_> =
        last.games.iter().map(|(key, game)| (key.as_str(), game.is_ok())).collect();
    assert_eq!(
        (last.page, oldest),
        (1, vec![("game-1000-000006c4", true), ("game-5-00000000", false)])
    );
}
