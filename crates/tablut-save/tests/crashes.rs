//! A process that does nothing but save is killed, again and again.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use tablut_save::Folder;

const FOLDER: &str = "TABLUT_FOLDER_TO_SAVE_IN";

/// Long, so that a kill is likely to fall in the middle of it.
fn record(count: usize) -> String {
    format!("{count:08}").repeat(50_000)
}

fn save_for_ever(folder: Folder) {
    for count in 0.. {
        folder.write("game", &record(count)).unwrap();
        println!("saved {count}");
    }
}

#[test]
fn a_killed_process_leaves_the_last_record_or_the_next_and_no_litter() {
    if let Some(path) = env::var_os(FOLDER) {
        return save_for_ever(Folder(path.into()));
    }
    let directory = tempfile::tempdir().unwrap();
    for round in 0..40 {
        let mut command = Command::new(env::current_exe().unwrap());
        command.arg("--nocapture").env(FOLDER, directory.path()).stdout(Stdio::piped());
        let mut saver = command.spawn().unwrap();
        let lines = BufReader::new(saver.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut counts = lines.filter_map(|line| line.split_once("saved ")?.1.parse().ok());
        let first = counts.next().unwrap();
        sleep(Duration::from_micros(97 * round));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let last = counts.last().unwrap_or(first);
        let stored = fs::read_to_string(directory.path().join("game.json")).unwrap();
        assert!([record(last), record(last + 1)].contains(&stored), "round {round}");
    }
    Folder(directory.path().to_owned()).write("game", "").unwrap();
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 2, "the record and the lock");
}
