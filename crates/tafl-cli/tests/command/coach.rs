use serde_json::json;
use tempfile::TempDir;

use crate::{complaint, json_lines, printed};

const ESCAPE: &str = "e3-a3 d1-d2 e4-b4 d2-d1 e5-e3 d1-d2 e3-i3";

#[test]
fn every_listed_puzzle_has_the_promised_fields_and_replays_to_its_win() {
    let puzzles = json_lines(&["puzzles", "--json"], b"");
    assert!(puzzles.len() >= 300 && printed(&["puzzles"], b"").lines().count() == puzzles.len());
    for puzzle in puzzles.iter().step_by(16) {
        let text = |name: &str| puzzle[name].as_str().unwrap();
        let moves: Vec<_> =
            puzzle["solution"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect();
        let start = [
            "--variant",
            text("variant"),
            "--position",
            text("position"),
            "--to-move",
            text("to_move"),
        ];
        let end = json_lines(
            &[&["replay", "-", "--json"], &start[..]].concat(),
            moves.join(" ").as_bytes(),
        )
        .remove(0);
        assert_eq!(
            (&end["result"], json!(moves.len().div_ceil(2))),
            (&puzzle["to_move"], puzzle["win_in"].clone())
        );
        assert!(!text("id").is_empty());
    }
}

#[test]
fn analyse_writes_the_review_into_a_record_that_replays() {
    let review = json_lines(&["analyse", "--moves", ESCAPE, "--json"], b"").remove(0);
    assert_eq!(
        (review["chances"].as_array().unwrap().len(), &review["chances"][7]),
        (8, &json!(1.0))
    );
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("review.otg").display().to_string();
    assert_eq!(printed(&["analyse", "-", "--output", &file], ESCAPE.as_bytes()), "");
    let record = std::fs::read_to_string(&file).unwrap();
    let faults = review["faults"].as_array().unwrap();
    assert!(
        !faults.is_empty()
            && faults.iter().all(|fault| record.contains(fault["reason"].as_str().unwrap()))
    );
    let fields = |it: &serde_json::Value| Vec::from_iter(it.as_object().unwrap().keys().cloned());
    let costliest = review["costliest"].as_array().unwrap();
    assert!((1..=3).contains(&costliest.len()));
    assert!(
        costliest.iter().all(|it| it["side"] == "attackers" && fields(it) == fields(&faults[0]))
    );
    assert_eq!(
        json_lines(&["analyse", "--moves", "e3-a3", "--json"], b"")[0]["costliest"],
        json!([])
    );
    assert_eq!(json_lines(&["replay", &file, "--json"], b"")[0]["reason"], "escape");

    assert!(
        complaint(&["analyse", &file, "--output", &file], b"")
            .contains("review.otg: it exists already")
    );
    assert!(complaint(&["analyse"], b"").contains("no moves to review"));
    assert!(complaint(&["analyse", "-"], b"e3-e9").contains("line 1, move 1"));
}
