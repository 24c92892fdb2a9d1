//! The commands of the release's `build.sh`, and the flags and variables of its game.

use std::process::Command;

const GAME: &str = env!("CARGO_BIN_EXE_tablut");

#[test]
fn the_game_has_every_flag_and_variable_of_the_release() {
    let released = include_str!("game-help.txt");
    assert_eq!(tablut_golden::missing_flags(GAME, released), [""; 0]);
    let help =
        String::from_utf8(Command::new(GAME).arg("--help").output().unwrap().stdout).unwrap();
    for variable in released.split_whitespace().filter(|word| word.starts_with("TABLUT_")) {
        assert!(help.contains(variable), "{variable}");
    }
}

#[test]
fn the_build_script_has_every_command_of_the_release() {
    let commands =
        include_str!("build-help.txt").lines().filter_map(|line| line.strip_prefix("  "));
    for command in commands.filter_map(|line| line.split(' ').next()) {
        assert!(include_str!("../../build.sh").contains(&format!("\n  {command})")), "{command}");
    }
}
