//! Records as other sites and programs write them. `records/expected.tsv` gives each one's outcome.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};

use crate::{complaint, json_lines, printed, tafl};

fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn replayed(flags: &[&str], text: &str) -> Vec<Value> {
    json_lines(&[&["replay", "-", "--json"], flags].concat(), text.as_bytes())
}

#[test]
fn every_kind_is_read_however_it_was_saved_and_is_written_out_whole() {
    let table = sample("expected.tsv");
    for row in table.lines().skip(1) {
        let [file, flags, plies, position, result, reason, message] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("seven columns expected in {row}");
        };
        let (text, flags) = (sample(file), flags.split_whitespace().collect::<Vec<_>>());
        let titled =
            format!("\u{feff}Friday at the club\r\n\r\n{}", text.replace('\n', "\r\n\r\n"));
        if message != "-" {
            let said = complaint(&[&["replay", "-"], &flags[..]].concat(), text.as_bytes());
            assert!(said.contains(message), "{file}: {said}");
            continue;
        }
        let written = printed(&[&["replay", "-", "--otg"], &flags[..]].concat(), text.as_bytes());
        let word = |word| if word == "-" { Value::Null } else { json!(word) };
        let expected =
            [json!(plies.parse::<u32>().unwrap()), json!(position), word(result), word(reason)];
        for games in [replayed(&flags, &text), replayed(&flags, &titled), replayed(&[], &written)] {
            let found =
                ["plies", "position", "result", "reason"].map(|name| games[0][name].clone());
            assert_eq!((games.len(), &found), (1, &expected), "{file}");
        }
    }
}

#[test]
fn a_game_that_was_assumed_is_named() {
    let output = tafl(&["replay", "-", "--json"], sample("other-board-a.txt").as_bytes());
    assert!(String::from_utf8(output.stderr).unwrap().contains("read as brandubh"));
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["assumed"], "brandubh");
    let attackers_first = sample("attackers-first-a.txt");
    assert_eq!(replayed(&[], &attackers_first)[0]["assumed"], "tablut");
    let said = complaint(&["replay", "-", "--variant", "tablut"], attackers_first.as_bytes());
    assert!(said.contains("it is the defenders' turn"), "{said}");
}

#[test]
fn nested_variations_keep_their_addresses() {
    let text = sample("nested-a.otg");
    let moves = |text: &str| -> Vec<String> {
        let lines = text.lines().filter(|line| line.starts_with(|it: char| it.is_ascii_digit()));
        lines.map(String::from).collect()
    };
    assert_eq!(moves(&printed(&["replay", "-", "--otg"], text.as_bytes())), moves(&text));

    let game = tafl_rules::Game::new(tafl_rules::Variant::tablut());
    let mut game = tafl_rules::Record::read(&text, &game).unwrap().game;
    let mut lines = BTreeSet::new();
    for node in 1..=game.nodes().len() {
        game.go_to(node).unwrap();
        let moves: Vec<_> = game.position().played_moves().map(|mv| mv.to_string()).collect();
        lines.extend(game.children(node).next().is_none().then(|| moves.join(" ")));
    }
    assert_eq!(lines, sample("nested-a.tree").lines().map(String::from).collect());
}

#[test]
fn a_file_of_many_games_gives_each_and_counts_those_that_are_refused() {
    for (file, joint) in [
        ("pgn-a.pgn", "\n\n"),
        ("pgn-seven-a.pgn", "\n"),
        ("timeout-tag-a.otg", "\n"),
        ("json-other-a.json", "\n"),
        ("uci-a.txt", ""),
        ("result-line-a.txt", "\nThe next game\n"),
        ("csv-a.csv", ""),
    ] {
        let text = sample(file);
        let one = replayed(&[], &text).remove(0);
        assert_eq!(replayed(&[], &[&*text; 3].join(joint)), vec![one; 3], "{file}");
    }
    let json = sample("json-org-a.json");
    assert_eq!(replayed(&[], &format!("[{json}, {json}]")).len(), 2);
    assert_eq!(replayed(&["--variant", "fetlar"], &sample("named-line-a.txt").repeat(2)).len(), 2);

    let rows =
        "moves;black;white;result\ne3-h3;0;0;White\n;0;0;\ne3-e9;0;0;Ongoing\ne3-a3;0;0;Draw";
    let output = tafl(&["replay", "-", "--json", "--variant", "tablut"], rows.as_bytes());
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.starts_with("tafl: game 3: line 4, move 1: e3-e9 is illegal"), "{said}");
    assert!(said.ends_with("1 of 4 games could not be read\n") && !output.status.success());
    assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), 3);
}

#[test]
fn an_export_that_opentafl_cannot_replay_warns() {
    for (variant, warns) in [("ashton", true), ("tablut", false)] {
        let output = tafl(&["replay", "-", "--otg", "--variant", variant], b"e3-h3");
        assert_eq!(String::from_utf8(output.stderr).unwrap().contains("OpenTafl cannot"), warns);
    }
}
