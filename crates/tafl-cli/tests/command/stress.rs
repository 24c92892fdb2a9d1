//! Little memory, endless input, and nowhere to write.

use std::{
    fs::File,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use crate::{TAFL, complaint};

/// Whether it succeeds within 100 MB of address space, and its errors.
fn in_little_memory(arguments: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -v 100000 && exec \"$@\"", "sh", TAFL]).args(arguments);
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_long_review_needs_no_more_memory_than_a_short_one() {
    let moves = "e3-h3 d1-d2 h3-e3 d2-d1 ".repeat(500);
    let variant = "dim:9 esc:e atkf:n ks:c cor: tfr:i start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/";
    let arguments =
        ["analyse", "--variant", variant, "--moves", &moves, "--nodes", "1000", "--json"];
    assert_eq!(in_little_memory(&arguments), (Some(0), String::new()));
}

#[test]
fn a_table_that_cannot_be_had_is_named() {
    for (command, megabytes) in
        [(&["best"][..], 4096), (&["engine"], 4096), (&["match", "hard", "hard"], 8192)]
    {
        let said = format!("tafl: --hash-mb: {megabytes} MB of memory cannot be had\n");
        assert_eq!(in_little_memory(&[command, &["--hash-mb", "4096"]].concat()), (Some(1), said));
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_read() {
    let mut command = Command::new(TAFL);
    command
        .args(["replay", "-", "--each-line", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(output).lines();
    for (line, plies) in [("e3-h3\n", 1), ("\n", 0), ("e3-h3 d1-d3\r", 2)] {
        input.write_all(line.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(&format!("{{\"plies\":{plies},")));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

/// Each of these would work for days first.
#[test]
fn a_place_that_cannot_be_written_is_named_before_the_work() {
    let endless = ["--moves", "e3-h3", "--nodes", "999999999999"];
    for command in [
        &["analyse", "--output", "/dev/null/review.otg"][..],
        &["match", "hard", "hard", "--records", "/dev/null/games"],
    ] {
        assert!(complaint(&[command, &endless].concat(), b"").starts_with("tafl: /dev/null/"));
    }
}

#[test]
fn an_error_with_nowhere_to_go_is_no_panic() {
    let mut command = Command::new(TAFL);
    command.args(["replay", "no-such-file"]).stderr(File::create("/dev/full").unwrap());
    assert_eq!(command.status().unwrap().code(), Some(1));
}
