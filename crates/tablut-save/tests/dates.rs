//! A process has one time zone, so the test starts itself again in each.
#![cfg(unix)]

use std::{env, process::Command};

use tablut_save::{DailyTag, Matchup, SavedGame};
use tafl_daily::{Daily, Ending, api::Entry};
use tafl_rules::Game;

const LOCAL_DAY: &str = "TABLUT_EXPECTED_DAY";

#[test]
fn a_game_is_dated_in_local_time_and_a_daily_by_its_own_day() {
    let Ok(local_day) = env::var(LOCAL_DAY) else {
        for (zone, day) in [("WEST+11", "2026-11-30"), ("EAST-14", "2026-12-02")] {
            let mut again = Command::new(env::current_exe().unwrap());
            let output = again.env("TZ", zone).env(LOCAL_DAY, day).output().unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
        }
        return;
    };
    let (started, daily) = ("2026-12-01T10:30:00Z".parse().unwrap(), Daily::FIRST);
    let free = SavedGame::new(started, 0, Matchup::default(), Game::from(Daily::start()).into());
    assert_eq!(free.day().to_string(), local_day);
    assert_eq!(free.export().tag("date"), Some(local_day.replace('-', ".").as_str()));
    assert!(free.file_name().contains(&local_day));

    let (id, name) = ("00000000".to_owned(), "Wary Otter".to_owned());
    let entry = Entry {
        id,
        rank: 1,
        name,
        score: 0,
        result: Ending::Loss,
        resigned: true,
        hidden: false,
        moves: None,
    };
    let counted = SavedGame::of_daily(started, 0, DailyTag { daily, counted: true });
    assert_eq!(
        [counted.day(), SavedGame::of_entry(daily, &entry).unwrap().day()],
        [daily.date(); 2]
    );
}
