//! `tafl engine`, against each section of OpenTafl's specification that speaks to an engine.

use std::process::Command;

use tafl_rules::{Game, Variant};

use crate::{TAFL, piped, printed};

const RULES: &str = "rules dim:9 name:Tablut esc:e atkf:n ks:c cor: start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/";

/// Its answers after `hello`.
fn answers(flags: &[&str], commands: &[&str]) -> Vec<String> {
    let output = printed(&[&["engine"], flags].concat(), (commands.join("\r\n") + "\n").as_bytes());
    assert!(output.is_ascii() && output.starts_with("hello\n"));
    output.lines().skip(1).map(str::to_owned).collect()
}

fn board_after(moves: &str) -> String {
    Game::new(Variant::tablut()).after_moves(moves).unwrap().position().board().to_string()
}

#[test]
fn it_answers_the_opponents_move_with_a_legal_one_whichever_side_of_play_the_clock_comes() {
    let told = format!("opponent-move e3-h3 {}", board_after("e3-h3"));
    let clock = "clock 20* 20* 1 1 1";
    for commands in
        [[RULES, &told, clock, "play attackers"], [RULES, &told, "play attackers", clock]]
    {
        let said = answers(&[], &commands);
        assert_eq!(said.len(), 1);
        board_after(&format!("e3-h3 {}", said[0].strip_prefix("move ").unwrap()));
    }
}

#[test]
fn after_an_error_it_plays_again_from_the_hosts_board() {
    let told = format!("opponent-move e3-h3 {}", board_after("e3-h3"));
    let said = answers(
        &["--level", "medium"],
        &[RULES, &told, "play attackers", "error 2", &told, "play attackers"],
    );
    assert!(said.len() == 2 && said[0] == said[1] && said[0].starts_with("move "));
}

#[test]
fn analysis_gives_move_lists_and_evaluations_for_a_position_and_a_side() {
    let commands =
        [RULES, "position /4t4/4t4/9/9/3tKt3/4t4/9/9/t8/", "side defenders", "analyze 2 5"];
    let said = answers(&["--nodes", "5000"], &commands).remove(0);
    let words: Vec<_> = said.split(' ').collect();
    assert_eq!((words.len(), words[0], words[1], words[3]), (6, "analysis", "2", "-29997"));
    assert_eq!(words[2].split('|').count(), 3);
}

#[test]
fn goodbye_ends_a_search_and_then_the_program() {
    let said =
        answers(&["--time-ms", "3600000"], &[RULES, "play defenders", "goodbye", "play attackers"]);
    assert_eq!(said.len(), 1);
}

#[test]
fn bad_commands_get_errors_and_the_engine_goes_on() {
    let small = "position /7/7/7/3K3/7/7/7/";
    let commands = ["clock soon", "dance é", "", "play defenders", small, "play attackers"];
    let said = answers(&["--level", "easy"], &commands);
    let starts = [
        "error 0 clock: ",
        "error 0 unknown command",
        "move ",
        "error -1 position: the position is 7x7",
        "move ",
    ];
    assert_eq!(said.len(), starts.len());
    said.iter().zip(starts).for_each(|(line, start)| assert!(line.starts_with(start), "{line}"));
}

#[test]
fn an_error_in_the_rules_is_fatal_only_once_a_move_is_asked_for() {
    let berserk = RULES.replace("ks:c", "ber:c");
    let error = |code| format!("error {code} rules: unsupported rule: berserk moves (ber:c)");
    assert_eq!(answers(&[], &[&berserk, "side defenders"]), [error(0)]);
    let commands = [&berserk, "play defenders", "finish 2", RULES, "play defenders"];
    let said = answers(&["--level", "easy"], &commands);
    assert_eq!(said[..2], [error(0), error(-1)]);
    assert!(said.len() == 3 && said[2].starts_with("move "));
}

#[test]
fn it_plays_opentafls_own_tablut() {
    let rules = RULES.replace("atkf:n", "nj:n cenp:tcnkTCNK cens: cenh: cenhe:tcnkTCNK linc:y");
    assert!(answers(&["--level", "easy"], &[&rules, "play attackers"])[0].starts_with("move "));
}

#[test]
fn the_rules_in_the_environment_overrule_the_hosts() {
    // The king on c2 can reach an edge at once, and no corner.
    let open = "start:/9/2K6/9/9/9/9/9/t8/9/";
    for (exact, told, expected) in [
        ("ashton", format!("rules dim:9 atkf:n ber:c afor:e2, {open}"), "move c2-"),
        ("ashton", format!("rules dim:9 atkf:n esc:c {open}"), "move c2-"),
        ("brandubh", RULES.to_owned(), "move "),
    ] {
        let side = if exact == "ashton" { "defenders" } else { "attackers" };
        let mut command = Command::new(TAFL);
        command.args(["engine", "--nodes", "500"]).env("TAFL_RULES", exact);
        let output = piped(&mut command, format!("{told}\nplay {side}\n").as_bytes());
        let said = String::from_utf8(output.stdout).unwrap();
        let mv = said.lines().nth(1).filter(|line| line.starts_with(expected)).expect(&said);
        let start =
            if exact == "ashton" { &open[6..] } else { "/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/" };
        let flags = ["replay", "-", "--variant", exact, "--position", start];
        assert_eq!(printed(&flags, &mv.as_bytes()[5..]).contains("escape"), exact == "ashton");
    }
}

#[test]
fn the_end_of_the_input_ends_every_search() {
    let commands = [RULES, "play defenders", "finish 1", RULES, "analyze 1 3600"];
    for limit in [["--time-ms", "3600000"], ["--depth", "63"]] {
        assert_eq!(answers(&limit, &commands).len(), 2);
    }
}

#[test]
fn a_position_with_no_king_is_an_error_unless_a_move_has_taken_him() {
    let kingless = "/4t4/9/9/9/9/9/9/9/T8/";
    let said = answers(&[], &[RULES, &format!("position {kingless}"), "play attackers"]);
    assert!(
        matches!(&said[..], [_, line] if line.starts_with("error -1 position: ") && line.contains("king"))
    );
    assert_eq!(answers(&[], &[RULES, &format!("move {kingless}")]), [""; 0]);
}
