//! `tafl engine`, against each section of OpenTafl's specification that speaks to an engine.

use tafl_rules::{Game, Variant};

use crate::printed;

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
    let commands = [
        "rules dim:9 ber:c start:/9/",
        "position /7/7/7/3K3/7/7/7/",
        "clock soon",
        "dance é",
        "",
        "play defenders",
    ];
    let said = answers(&["--level", "easy"], &commands);
    let starts = [
        "error -1 rules: ",
        "error -1 position: the position is 7x7",
        "error 0 clock: ",
        "error 0 unknown command",
        "move ",
    ];
    assert_eq!(said.len(), starts.len());
    said.iter().zip(starts).for_each(|(line, start)| assert!(line.starts_with(start), "{line}"));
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
    let said = answers(&[], &[RULES, &format!("position {kingless}")]);
    assert!(
        matches!(&said[..], [line] if line.starts_with("error -1 position: ") && line.contains("king"))
    );
    assert_eq!(answers(&[], &[RULES, &format!("move {kingless}")]), [""; 0]);
}
