use serde_json::{Value, json};

use crate::{complaint, json_lines, printed};

fn contest(arguments: &[&str]) -> Value {
    let mut report = json_lines(&[&["match", "--json"], arguments].concat(), b"").remove(0);
    report["longest_move_ms"].take();
    report
}

fn percent(tally: &Value) -> f64 {
    let count = |name: &str| tally[name].as_f64().unwrap();
    (100.0 * count("wins") + 50.0 * count("draws")) / count("games")
}

fn by_side(a: &str, b: &str, games: &str) -> [f64; 2] {
    let report = contest(&[a, b, "--games", games, "--jobs", "2"]);
    ["as_attackers", "as_defenders"].map(|side| percent(&report[side]))
}

#[test]
fn easy_is_a_game_that_a_beginner_can_win() {
    let [attacking, defending] = by_side("easy", "novice", "400");
    assert!((35.0..=65.0).contains(&attacking) && defending <= 90.0, "{attacking}, {defending}");
    assert!(by_side("easy", "random", "400").iter().all(|&score| score >= 85.0));
}

#[test]
fn medium_beats_easy_on_either_side() {
    assert!(by_side("medium", "easy", "100").iter().all(|&score| score >= 85.0));
}

#[test]
fn random_play_wins_about_a_third_against_the_first_step() {
    let report = contest(&["random", "step-1", "--games", "400"]);
    assert!((110..=160).contains(&report["wins"].as_u64().unwrap()), "{report}");
    assert!(complaint(&["match", "step-21", "easy"], b"").contains("step-1 to step-20"));
    assert!(complaint(&["best", "--level", "expert"], b"").contains("easy, medium and hard"));
}

#[test]
fn each_low_step_beats_the_one_below() {
    for step in 2..=7 {
        let [upper, lower] = [step, step - 1].map(|number| format!("step-{number}"));
        let score = percent(&contest(&[&upper, &lower, "--games", "300", "--jobs", "2"]));
        assert!((55.0..=80.0).contains(&score), "{upper}: {score}");
    }
}

#[test]
fn a_match_swaps_sides_and_repeats_with_its_seed_however_many_jobs_play_it() {
    let report = contest(&["novice", "random", "--games", "21"]);
    let games = ["/games", "/as_attackers/games", "/as_defenders/games"]
        .map(|path| report.pointer(path).unwrap());
    assert_eq!(json!(games), json!([21, 11, 10]));
    assert!(report["elo"].as_f64().unwrap() > 0.0 && report["elo_error"].as_f64().unwrap() > 0.0);
    assert_eq!(contest(&["novice", "random", "--games", "21", "--jobs", "3"]), report);
    assert_ne!(contest(&["novice", "random", "--games", "21", "--seed", "1"]), report);
}

#[test]
fn a_game_that_reaches_the_most_plies_is_drawn() {
    let report =
        contest(&["easy", "hard-no-net", "--games", "4", "--max-plies", "2", "--nodes", "100"]);
    assert_eq!(
        json!([report["draws"], report["elo"], report["reasons"]]),
        json!([4, 0.0, {"max-plies": 4}])
    );
}

#[test]
fn the_sequential_test_stops_early_either_way() {
    for (players, accepted) in [(["medium", "random"], 100.0), (["random", "medium"], -10.0)] {
        let report = contest(&[&players[..], &["--games", "1000", "--sprt", "-10,100"]].concat());
        assert_eq!(report["sprt"]["accepted"], accepted);
        assert!(report["games"].as_u64().unwrap() < 40);
    }
}

#[test]
fn records_replay_and_never_replace_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let arguments =
        ["match", "medium", "random", "--games", "2", "--records", folder.path().to_str().unwrap()];
    assert!(printed(&arguments, b"").contains("100.0% (2 won, 0 drawn, 0 lost)"));
    let second = folder.path().join("game-2.otg");
    assert_eq!(
        json_lines(&["replay", second.to_str().unwrap(), "--json"], b"")[0]["result"],
        "defenders"
    );
    assert!(complaint(&arguments, b"").contains("game-1.otg"));
}

#[test]
fn our_engine_plays_from_outside_in_every_kind_of_game() {
    let outside = format!("exec:'{}' engine --nodes 3000 --hash-mb 1", env!("CARGO_BIN_EXE_tafl"));
    for variant in ["tablut", "brandubh", "copenhagen"] {
        let report = contest(&[
            &outside,
            "random",
            "--games",
            "2",
            "--variant",
            variant,
            "--opening-plies",
            "3",
        ]);
        assert_eq!(report["wins"], 2, "{variant}");
    }
}

#[cfg(unix)]
#[test]
fn a_bad_engine_stops_the_match_with_the_cause() {
    let answering = |answer: &str| {
        format!(
            "exec:sh -c 'echo hello; while read -r line; do case $line in play*) {answer};; esac; done'"
        )
    };
    for (engine, cause) in [
        ("exec:./no-such-engine".to_owned(), "it cannot be started"),
        ("exec:".to_owned(), "the command is empty"),
        ("exec:true".to_owned(), "it ended before sending \"hello\""),
        (answering("exit"), "it ended before sending \"move\""),
        (answering("echo move a1-b2"), "a1-b2 is illegal"),
        (answering("echo move there"), "\"there\" is not a move"),
        (answering("echo error -1 out of ideas"), "it gave up: out of ideas"),
        (answering("head -c 100000 /dev/zero"), "a line is longer than 64 KiB"),
        ("grandmaster".to_owned(), "a player is easy, medium"),
    ] {
        let said = complaint(&["match", &engine, "random", "--games", "2"], b"");
        assert!(said.contains(cause), "{said}");
    }
}

const NET: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tafl-engine/nets/tablut.nnue");

#[test]
fn hard_plays_with_its_net_and_beats_itself_without() {
    let against = |player: &str, variant| {
        contest(&[
            player,
            "hard-no-net",
            "--variant",
            variant,
            "--nodes",
            "600",
            "--games",
            "30",
            "--jobs",
            "2",
        ])
    };
    assert_eq!(against("hard", "tablut"), against(&format!("net:{NET}"), "tablut"));
    assert!(
        ["tablut", "copenhagen", "brandubh", "market"]
            .into_iter()
            .all(|variant| percent(&against("hard", variant)) > 65.0)
    );
    assert_eq!(against("hard", "tawlbwrdd"), against("hard-no-net", "tawlbwrdd"));
}

#[test]
fn a_net_that_is_damaged_or_of_another_game_is_refused() {
    let folder = tempfile::TempDir::new().unwrap();
    let cut = folder.path().join("cut.nnue");
    std::fs::write(&cut, &std::fs::read(NET).unwrap()[..5000]).unwrap();
    let said = complaint(&["match", &format!("net:{}", cut.display()), "easy"], b"");
    assert!(said.contains("cut.nnue") && said.contains("damaged or cut short"), "{said}");
    let said = complaint(&["match", &format!("net:{NET}"), "easy", "--variant", "brandubh"], b"");
    assert!(said.contains("it is a net for Tablut"), "{said}");
}

#[test]
fn a_match_goes_on_from_its_records() {
    let folder = tempfile::TempDir::new().unwrap();
    let records = ["--records", folder.path().to_str().unwrap(), "--resume"];
    contest(&[&["easy", "novice", "--games", "5"], &records[..]].concat());
    let resumed = contest(&[&["easy", "novice", "--games", "12"], &records[..]].concat());
    assert_eq!(resumed, contest(&["easy", "novice", "--games", "12"]));
    assert_eq!(folder.path().read_dir().unwrap().count(), 12);
    for other in [["random", "--variant", "tablut"], ["novice", "--variant", "tablut-1811"]] {
        let said = complaint(&[&["match", "easy"], &other[..], &records[..]].concat(), b"");
        assert!(said.contains("game-1.otg: it is no finished game of this match"), "{said}");
    }
}
