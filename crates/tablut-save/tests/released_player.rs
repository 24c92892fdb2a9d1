//! One player's data and links, as the released web build wrote them. The files are never written again.

use std::{collections::BTreeMap, fs, path::Path};

use pollster::block_on;
use serde_json::Value;
use tablut_save::{
    Attempts, Backup, Folder, LibraryPage, Posting, Resumed, SavedGame, Solved, Theme, link,
};
use tempfile::TempDir;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/released-player");

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(FIXTURE).join(name)).unwrap()
}

fn records(backup: &str) -> BTreeMap<String, Value> {
    serde_json::from_value(serde_json::from_str::<Value>(backup).unwrap()["records"].take())
        .unwrap()
}

fn games(folder: &Folder) -> Vec<SavedGame> {
    let page = block_on(LibraryPage::load(folder, 0)).unwrap();
    page.games.into_iter().map(|(_, game)| game.unwrap()).collect()
}

fn assert_games_and_dailies_are_whole(folder: &Folder) {
    let games = games(folder);
    let count = |wanted: fn(&SavedGame) -> bool| games.iter().filter(|game| wanted(game)).count();
    assert_eq!(games.len(), 13);
    assert_eq!(
        [count(|it| it.analysis), count(|it| it.imported), count(|it| it.used_hint)],
        [1, 2, 1]
    );
    assert_eq!([count(|it| it.daily.is_some()), count(|it| it.counted_daily().is_some())], [3, 2]);
    assert_eq!(count(|it| it.comments.values().any(|text| text == "An early raid.")), 1);
    let tree = &games.iter().find(|game| game.analysis).unwrap().game;
    let forks = tree.line().into_iter().filter(|&node| tree.children(node).count() > 1);
    assert_eq!(forks.count(), 2, "a variation within a variation");

    let attempts = block_on(Attempts::load(folder)).unwrap();
    let postings: Vec<_> = attempts.by_day.values().map(|attempt| &attempt.posting).collect();
    assert_eq!((postings, attempts.unreadable), (vec![&Posting::Posted, &Posting::Queued], vec![]));
}

#[test]
fn the_data_folder_opens_whole() {
    let directory = TempDir::new().unwrap();
    for file in fs::read_dir(Path::new(FIXTURE).join("data")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), directory.path().join(file.file_name())).unwrap();
    }
    let folder = Folder(directory.path().to_owned());
    let resumed = block_on(Resumed::from_store(&folder, "2027-01-01T00:00:00Z".parse().unwrap()));
    assert_eq!(resumed.notices, [""; 0]);
    assert_eq!((resumed.settings.theme, resumed.settings.volume), (Theme::Birka, 50));
    assert_eq!(resumed.game.unwrap().game.position().plies(), 4);
    assert_eq!(resumed.identity.unwrap().name.to_string(), "Čuđi ŋ");
    let mut solved: Vec<_> =
        resumed.progress.puzzles.values().map(|it| *it == Solved::Clean).collect();
    solved.sort();
    assert_eq!((solved, resumed.progress.lessons.contains("moving")), (vec![false, true], true));
    assert_games_and_dailies_are_whole(&folder);

    // Each record is read and written again, so no field can have been dropped.
    let (backup, left_out) = block_on(Backup::write(&folder)).unwrap();
    assert_eq!((records(&backup), left_out), (records(&read("backup.json")), 0));
}

#[test]
fn the_backup_opens_whole() {
    let (directory, text) = (TempDir::new().unwrap(), read("backup.json"));
    let (folder, backup) = (Folder(directory.path().to_owned()), Backup::read(&text).unwrap());
    for change in block_on(backup.merge(&folder)).unwrap().changes {
        folder.save(&change).unwrap();
    }
    assert_games_and_dailies_are_whole(&folder);
    assert_eq!(backup.settings.unwrap().theme, Theme::Birka);
    assert_eq!(backup.progress.unwrap().puzzles.len(), 2);
    assert!(backup.identity.unwrap().has_posted());
    let merged = records(&block_on(Backup::write(&folder)).unwrap().0);
    for (key, record) in records(&text).iter().filter(|(key, _)| key.starts_with("game-")) {
        assert_eq!(&merged[key], record);
    }
}

#[test]
fn the_links_open() {
    let links: Vec<Value> = serde_json::from_str(&read("links.json")).unwrap();
    assert_eq!(links.len(), 5);
    for expected in links {
        let game = link::read(expected["link"].as_str().unwrap()).unwrap().unwrap();
        let moves: Vec<_> = game.position().played_moves().map(|mv| mv.to_string()).collect();
        assert_eq!(expected["position"], game.position().board().to_string());
        assert_eq!(expected["moves"], Value::from(moves));
    }
}
