use chrono::{DateTime, TimeDelta, Utc};
use pollster::block_on;
use tablut_save::{
    Attempt, Attempts, Backup, CurrentGame, DailyTag, Folder, Identity, Matchup, Posting, Results,
    SavedGame, Stored,
};
use tafl_daily::Daily;
use tafl_rules::{Game, Side, Variant};
use tempfile::TempDir;

const ATTEMPT: &str = include_str!("fixtures/attempt-v1.json");
const IDENTITY: &str = include_str!("fixtures/identity-v1.json");
const BACKUP: &str = include_str!("fixtures/backup-v1.json");
const ESCAPE: &str = "e3-a3 d1-d2 e4-b4 d2-d1 e5-e3 d1-d2 e3-i3";

fn folder() -> (TempDir, Folder) {
    let directory = TempDir::new().unwrap();
    let folder = Folder(directory.path().to_owned());
    (directory, folder)
}

fn put(folder: &Folder, record: &impl Stored) {
    folder.write(&record.key(), &record.encode().unwrap()).unwrap();
}

fn hour(hour: i64) -> DateTime<Utc> {
    Daily::FIRST.ends() + TimeDelta::hours(hour - 24)
}

fn counted(started: i64, moves: &str) -> SavedGame {
    let saved =
        SavedGame::of_daily(hour(started), 7, DailyTag { daily: Daily::FIRST, counted: true });
    SavedGame { game: saved.game.after_moves(moves).unwrap(), ..saved }
}

fn device(saved: &SavedGame) -> (TempDir, Folder) {
    let (directory, folder) = folder();
    put(&folder, saved);
    put(&folder, Attempts::default().follow(saved).unwrap());
    (directory, folder)
}

fn exported(folder: &Folder) -> String {
    block_on(Backup::write(folder)).unwrap().0
}

fn merge_into(folder: &Folder, text: &str) {
    let merge = block_on(Backup::read(text).unwrap().merge(folder)).unwrap();
    merge.changes.iter().for_each(|change| _ = folder.save(change).unwrap());
}

#[test]
fn version_1_opens_whole() {
    let attempt = Attempt::decode(ATTEMPT.as_bytes()).unwrap();
    assert_eq!(
        (attempt.key().as_str(), &attempt.posting),
        ("daily-2026-12-01", &Posting::Refused("that day closed".into()))
    );
    assert_eq!(
        (attempt.game.counted_daily(), attempt.encode().unwrap().as_str()),
        (Some(Daily::FIRST), ATTEMPT.trim())
    );
    let identity = Identity::decode(IDENTITY.as_bytes()).unwrap();
    assert_eq!(
        (identity.name.as_str(), identity.encode().unwrap().as_str()),
        ("Čuđi", IDENTITY.trim())
    );
    let current_game = include_str!("fixtures/in-hand-daily-v1.json");
    assert_eq!(
        CurrentGame::decode(current_game.as_bytes()).unwrap().encode().unwrap(),
        current_game.trim()
    );

    let (backup, (_directory, folder)) = (Backup::read(BACKUP).unwrap(), folder());
    merge_into(&folder, BACKUP);
    put(&folder, &backup.identity.unwrap());
    put(&folder, &backup.settings.unwrap());
    assert_eq!(exported(&folder), BACKUP.trim());
}

#[test]
fn an_attempt_only_ever_moves_on() {
    let mut attempts = Attempts::default();
    let steps = [(9, "e3-a3"), (9, ""), (8, "e3-a3 d1-d2"), (9, "e3-a3 d1-d2 ---"), (9, ESCAPE)];
    assert_eq!(
        steps.map(|(started, moves)| attempts.follow(&counted(started, moves)).is_some()),
        [true, false, false, true, false]
    );
    assert_eq!(
        [0, 1, 2].map(|days| attempts.streak(Daily::FIRST.offset(days).unwrap())),
        [1, 1, 0]
    );
}

#[test]
fn an_attempt_that_cannot_be_opened_is_never_replaced_and_is_left_out_of_a_backup() {
    let (_directory, folder) = folder();
    folder.write("daily-2026-12-01", r#"{"version":2}"#).unwrap();
    let mut attempts = block_on(Attempts::load(&folder)).unwrap();
    assert!(
        attempts.unreadable[0].1.contains("newer version")
            && attempts.follow(&counted(9, "")).is_none()
    );
    assert!(block_on(Backup::read(BACKUP).unwrap().merge(&folder)).unwrap().attempts.is_empty());
    assert_eq!(block_on(Backup::write(&folder)).unwrap().1, 1);
}

#[test]
fn two_devices_agree_once_each_has_merged_the_other() {
    for (other, plies_that_count, games) in
        [(counted(9, ESCAPE), 7, 1), (counted(10, ESCAPE), 7, 2), (counted(8, ""), 0, 2)]
    {
        let devices = [device(&counted(9, "e3-a3")), device(&other)];
        let files = devices.each_ref().map(|(_, folder)| exported(folder));
        merge_into(&devices[0].1, &files[1]);
        merge_into(&devices[1].1, &files[0]);
        assert_eq!(exported(&devices[0].1), exported(&devices[1].1));
        let merged = Backup::read(&exported(&devices[0].1)).unwrap();
        assert_eq!(
            (merged.attempts[0].game.game.position().plies(), merged.games.len()),
            (plies_that_count, games)
        );
        assert_eq!(merged.games.iter().filter_map(SavedGame::counted_daily).count(), 1);
    }
}

#[test]
fn a_merge_replaces_no_finished_attempt_and_keeps_both_ways_that_a_game_went() {
    let (_directory, folder) = device(&counted(9, "e3-a3 d1-d2 ---"));
    for other in [counted(8, ""), counted(9, ESCAPE), counted(9, ESCAPE)] {
        merge_into(&folder, &exported(&device(&other).1));
    }
    let merged = Backup::read(&exported(&folder)).unwrap();
    let summary =
        |saved: &SavedGame| (saved.game.position().plies(), saved.counted_daily().is_some());
    assert_eq!(summary(&merged.attempts[0].game), (2, true));
    assert_eq!(
        merged.games.iter().map(summary).collect::<Vec<_>>(),
        [(0, false), (2, true), (7, false)]
    );
}

#[test]
fn a_bad_backup_is_refused_whole_with_the_cause() {
    for (text, cause) in [
        (BACKUP[..200].to_owned(), "it is damaged"),
        (IDENTITY.to_owned(), "neither a game record nor a backup"),
        (BACKUP.replacen(r#""version":1"#, r#""version":2"#, 1), "newer version"),
        (BACKUP.replacen("e3-h3", "e3-h4", 1), "its record \"daily-2026-12-01\" cannot be read"),
        (BACKUP.replace(r#""identity""#, r#""../elsewhere""#), "of no known kind"),
        (format!("{BACKUP}{}", " ".repeat(Backup::MAX_BYTES)), "limit of 64 MiB"),
    ] {
        let said = Backup::read(&text).unwrap_err();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn results_count_finished_games_against_the_computer_and_mark_help() {
    let (_directory, folder) = folder();
    let game = |started, moves| {
        SavedGame::new(
            hour(started),
            0,
            Matchup::default(),
            Game::new(Variant::tablut()).after_moves(moves).unwrap().into(),
        )
    };
    let two_players = Matchup { computer: None, ..Matchup::default() };
    let games = [
        SavedGame { used_undo: true, ..game(0, ESCAPE) },
        game(1, "---"),
        game(2, "e3-a3"),
        SavedGame { imported: true, ..game(3, ESCAPE) },
        SavedGame { matchup: two_players, ..game(4, ESCAPE) },
        counted(5, ESCAPE),
        SavedGame { used_hint: true, ..game(6, ESCAPE) },
    ];
    games.iter().for_each(|saved| put(&folder, saved));
    put(&folder, Attempts::default().follow(&games[5]).unwrap());
    let with_its_game = block_on(Results::load(&folder)).unwrap();
    folder.remove(&games[5].key()).unwrap();
    let results = block_on(Results::load(&folder)).unwrap();
    assert!(results.rows().eq(with_its_game.rows()), "a Daily counts once, and outlives its game");
    let rows: Vec<_> = results
        .rows()
        .map(|row| {
            (
                row.step.level().unwrap().name(),
                row.side,
                [row.wins, row.losses, row.helped],
                row.best,
            )
        })
        .collect();
    assert_eq!(
        rows,
        [
            ("Easy", Side::Defenders, [2, 1, 2], (172, true)),
            ("Medium", Side::Defenders, [1, 0, 0], (172, false))
        ]
    );
}
