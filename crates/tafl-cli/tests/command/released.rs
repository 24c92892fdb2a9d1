//! What the release's own program printed. These files are never written again.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    process::Command,
};

use serde::Deserialize;
use serde_json::{Value, json};
use tablut_golden::{holds, missing_flags};
use tempfile::TempDir;

use crate::TAFL;

const HELP: &str = include_str!("../released/help.txt");

#[derive(Deserialize)]
struct Case {
    arguments: Vec<String>,
    input: String,
    environment: Vec<(String, String)>,
    status: i32,
    /// A line that is not JSON is a string.
    lines: Vec<Value>,
    /// The output is a list that may grow.
    is_listing: bool,
    /// Times, and what a stronger Hard would change.
    varying: Vec<String>,
    /// What the folder holds afterwards. The cases share it, and run in order.
    files: Vec<String>,
}

/// The release wrote a nested variation at an address that OpenTafl reads as another.
const CORRECTION: [&str; 2] = [
    r#""1b.1.2a. e4-b4 a4-a3","","1b.1.2a.1.1a. e4-h4""#,
    r#""1b.1.1b.1.1a. e4-h4","","1b.1.2a. e4-b4 a4-a3""#,
];

fn cases() -> impl Iterator<Item = Case> {
    let lines = include_str!("../released/calls.jsonl").lines();
    lines.map(|line| serde_json::from_str(&line.replace(CORRECTION[0], CORRECTION[1])).unwrap())
}

#[test]
fn every_flag_of_the_release_is_still_there_and_is_used_in_a_call() {
    assert_eq!(missing_flags(TAFL, HELP), [""; 0]);
    let used: BTreeSet<_> = cases().flat_map(|case| case.arguments).collect();
    for flag in HELP.split_whitespace().filter(|word| word.starts_with("--")) {
        let flag = flag.trim_end_matches(']');
        assert!(used.contains(flag) || ["--help", "--version"].contains(&flag), "{flag}");
    }
}

#[test]
fn every_call_answers_as_the_release_did() {
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join("tablut.nnue"),
        include_bytes!("../../../tafl-engine/nets/tablut.nnue"),
    )
    .unwrap();
    for case in cases() {
        let input = folder.path().join("input.txt");
        fs::write(&input, &case.input).unwrap();
        let arguments =
            case.arguments.iter().map(|it| it.replace("TAFL", &shlex::try_quote(TAFL).unwrap()));
        let mut command = Command::new(TAFL);
        command.args(arguments).envs(case.environment).current_dir(&folder);
        let output = command.stdin(File::open(input).unwrap()).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        let lines: Vec<Value> =
            text.lines().map(|line| serde_json::from_str(line).unwrap_or(json!(line))).collect();
        let is_held = match case.is_listing {
            true => case
                .lines
                .iter()
                .all(|golden| lines.iter().any(|it| holds(golden, it, &case.varying))),
            false => holds(&case.lines.into(), &lines.into(), &case.varying),
        };
        assert!(
            is_held && output.status.code() == Some(case.status),
            "{:?}\n{text}",
            case.arguments
        );
        assert!(
            case.files.iter().all(|name| folder.path().join(name).is_file()),
            "{:?}",
            case.files
        );
    }
}
