mod arena;
mod bologna;
mod coach;
mod diagram;
mod protocol;
mod records;
mod released;
#[cfg(target_os = "linux")]
mod stress;

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

const TAFL: &str = env!("CARGO_BIN_EXE_tafl");

fn tafl(arguments: &[&str], input: &[u8]) -> Output {
    piped(Command::new(TAFL).args(arguments), input)
}

fn piped(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn printed(arguments: &[&str], input: &[u8]) -> String {
    let output = tafl(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn json_lines(arguments: &[&str], input: &[u8]) -> Vec<Value> {
    printed(arguments, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn complaint(arguments: &[&str], input: &[u8]) -> String {
    let output = tafl(arguments, input);
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn perft_ends_with_the_count_alone() {
    assert_eq!(printed(&["perft", "2"], b"").lines().last(), Some("4408"));
    assert_eq!(printed(&["perft", "2", "--variant", "brandubh", "--json"], b""), "960\n");
    let ring = "/4t4/9/9/3t1t3/2t1K1t2/3tTt3/4t4/9/9/";
    let from_ring = ["perft", "3", "--position", ring, "--to-move", "attackers"];
    assert_eq!(printed(&from_ring, b"").lines().last(), Some("33342"));
}

#[test]
fn replay_reports_a_finished_game() {
    let start = "/9/2t6/2K6/3Tt4/9/9/9/2t6/9/";
    let arguments = ["replay", "-", "--json", "--position", start, "--to-move", "attackers"];
    let expected = json!({
        "plies": 1,
        "captures": [["c3", "d4"]],
        "position": "/9/2t6/9/2t1t4/9/9/9/9/9/",
        "to_move": "defenders",
        "result": "attackers",
        "reason": "king-captured",
        "scores": {"attackers": 178, "defenders": 0},
    });
    assert_eq!(json_lines(&arguments, b"c8-c4\n"), [expected]);
}

#[test]
fn each_line_is_a_game_and_an_empty_line_has_no_moves() {
    let games = json_lines(&["replay", "-", "--each-line", "--json"], b"e3-h3 d1-d3\n\ne3-a3\n");
    assert_eq!(games.iter().map(|game| &game["plies"]).collect::<Vec<_>>(), [2, 0, 1]);
    assert!(games.iter().all(|game| game["result"].is_null() && game["scores"].is_null()));
}

#[test]
fn repetition_can_be_turned_off() {
    let moves = "e3-h3 d1-d2 h3-e3 d2-d1 ".repeat(2);
    let reason = |arguments: &[&str]| json_lines(arguments, moves.as_bytes())[0]["reason"].clone();
    assert_eq!(reason(&["replay", "-", "--json"]), "repetition");
    assert_eq!(reason(&["replay", "-", "--json", "--no-repetition"]), Value::Null);
}

#[test]
fn replay_reads_utf16_and_any_line_ending() {
    let arguments = ["replay", "-", "--each-line", "--json"];
    let clean = printed(&arguments, b"e3-h3\ne3-a3\n");
    let utf16: Vec<_> =
        "\u{feff}e3-h3\r\ne3-a3".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(printed(&arguments, &utf16), clean);
    assert_eq!(printed(&arguments, b"e3-h3\re3-a3\r"), clean);
}

#[test]
fn replay_draws_the_board_for_people() {
    let text = printed(&["replay", "-", "--moves", "e3-h3"], b"d1-d3");
    assert!(
        text.contains(" 3 . . . t . . . T .\n") && text.contains("The defenders move."),
        "{text}"
    );
}

#[test]
fn errors_name_their_cause() {
    assert_eq!(
        complaint(&["replay", "-", "--each-line"], b"e3-h3\ne3-h3 e1-e3\n"),
        "tafl: line 2, move 2: e1-e3 is illegal: the piece on e2 is in the way\n"
    );
    for (arguments, input, cause) in [
        (&["replay", "no-such-file"][..], &b""[..], "cannot read no-such-file"),
        (&["replay", "-"], b"\x89PNG\x01", "it is not text"),
        (&["perft", "1", "--variant", "chess"], b"", "choose from tablut"),
        (&["perft", "1", "--position", "/5/5/2K2/5/5/"], b"", "played on 9×9"),
        (&["best", "--moves", "e3-e9"], b"", "--moves: line 1, move 1: e3-e9 is illegal"),
        (&["best", "--moves", "---"], b"", "the game is over: the attackers win (resignation)"),
        (&["best", "--nodes", "1", "--time-ms", "1"], b"", "cannot be used with"),
    ] {
        let message = complaint(arguments, input);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn best_gives_the_same_legal_move_for_the_same_nodes() {
    let arguments = ["best", "--moves", "e3-h3", "--seed", "5", "--nodes", "20000", "--json"];
    let reply = &json_lines(&arguments, b"")[0];
    assert_eq!(reply, &json_lines(&arguments, b"")[0]);
    assert_eq!((&reply["nodes"], &reply["pv"][0]), (&json!(20_000), &reply["move"]));
    assert!(reply["score"].is_i64() && reply["depth"].as_u64() >= Some(2));
    let moves = format!("e3-h3 {}", reply["move"].as_str().unwrap());
    assert_eq!(json_lines(&["replay", "-", "--json"], moves.as_bytes())[0]["plies"], 2);
}

#[test]
fn variants_lists_the_twelve_games_with_rules_that_can_be_given_back() {
    let games = json_lines(&["variants", "--json"], b"");
    assert_eq!(
        (games.len(), &games[0]["id"], &games[3]["size"]),
        (12, &json!("tablut"), &json!(19))
    );
    let rules = games[6]["rules"].as_str().unwrap();
    assert_eq!(printed(&["perft", "2", "--json", "--variant", rules], b""), "960\n");
}

#[test]
fn replay_writes_and_reads_records() {
    let record =
        printed(&["replay", "-", "--otg", "--variant", "brandubh"], b"Club night\nD2E2, d3 - d2");
    assert!(
        record.starts_with("[event:Club night]") && record.ends_with("1. d2-e2 d3-d2\n"),
        "{record}"
    );
    let game = &json_lines(&["replay", "-", "--json"], record.as_bytes())[0];
    assert_eq!(game["position"], "/3t3/3Tt2/7/ttTKTtt/3T3/3t3/3t3/");
}

#[test]
fn daily_gives_the_computers_move_only_on_its_turn() {
    let ask = |date: &str, moves: &str| {
        json_lines(&["daily", "--date", date, "--moves", moves, "--json"], b"").remove(0)
    };
    let first = json!({"number": 1, "date": "2026-12-01", "side": "defenders", "reply": null, "generation": 1});
    assert_eq!(ask("2026-12-01", ""), first);
    assert_eq!(ask("2027-01-31", "")["side"], "attackers");
    let reply = ask("2026-12-01", "e3-h3")["reply"].as_str().unwrap().to_owned();
    assert_eq!(ask("2026-12-01", &format!("e3-h3 {reply}")), first);
    assert!(
        complaint(&["daily", "--date", "2026-11-30"], b"")
            .contains("the first Daily was on 2026-12-01")
    );
    assert!(
        complaint(&["daily", "--date", "2026-12-01", "--variant", "fetlar"], b"")
            .contains("always Tablut")
    );
}
