//! The whole way from no games to a net and to puzzles, in small.

use std::{
    fs,
    path::Path,
    process::Command,
    sync::{Arc, atomic::AtomicBool},
};

use tafl_coach::Puzzle;
use tafl_engine::{Book, Budget, Engine, Level, Net, Request};
use tafl_rules::{Position, Side, Variant};
use tempfile::TempDir;

/// What it prints, or its complaint.
fn run(folder: &Path, threads: &str, line: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tafl-train"));
    let output = command
        .args(line.split(' '))
        .current_dir(folder)
        .env("RAYON_NUM_THREADS", threads)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn play_gives_the_same_games_when_it_is_stopped_or_has_more_cores() {
    let folder = TempDir::new().unwrap();
    let (folder, flags) = (folder.path(), "--nodes 200 --seed 7 --games");
    run(folder, "1", &format!("play whole {flags} 12")).unwrap();
    run(folder, "3", &format!("play parts {flags} 5")).unwrap();
    let begun = fs::read(folder.join("parts")).unwrap();
    fs::write(folder.join("parts"), &begun[..begun.len() - 9]).unwrap();
    run(folder, "3", &format!("play parts {flags} 12")).unwrap();
    let whole = fs::read_to_string(folder.join("whole")).unwrap();
    assert_eq!(
        (whole.lines().count(), &whole),
        (13, &fs::read_to_string(folder.join("parts")).unwrap())
    );

    let refusal = run(folder, "1", "play whole --nodes 200 --seed 8 --games 20").unwrap_err();
    assert!(refusal.contains("whole: it was not begun as"), "{refusal}");
    assert_eq!(fs::read_to_string(folder.join("whole")).unwrap(), whole);
    fs::write(folder.join("bad"), whole + "a1-a2=0\n").unwrap();
    let refusal = run(folder, "1", "calibrate bad").unwrap_err();
    assert!(refusal.contains("bad: line 14: a1-a2 is illegal"), "{refusal}");
}

#[test]
fn a_net_learns_from_games_and_a_seed_gives_the_same_one() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let run = |line: &str| run(folder, "2", line);
    run("play games --nodes 200 --games 500").unwrap();
    for name in ["one", "two", "two"] {
        run(&format!("train {name} games --epochs 25 --rate 0.01")).unwrap();
        run(&format!("quantise {name} {name}.nnue")).unwrap();
    }
    let bytes = fs::read(folder.join("one.nnue")).unwrap();
    assert!(bytes == fs::read(folder.join("two.nnue")).unwrap());

    let net = Arc::new(Net::read(&bytes).unwrap());
    let score = |board: &str| {
        let position =
            Position::from_setup(Variant::tablut(), board.parse().unwrap(), Side::Defenders);
        let mut request = Request::new(position.unwrap(), Level::Hard, 0);
        request.budget = Budget::Depth(1);
        Engine::new(1, 1)
            .with_nets([net.clone()])
            .think(&request, &AtomicBool::new(false))
            .unwrap()
            .score
    };
    let [start, outnumbered] = [
        "/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/",
        "/4t4/3t1t3/2t3t2/1t5t1/t2TK3t/1t5t1/2t3t2/3t1t3/4t4/",
    ]
    .map(score);
    assert!(start > outnumbered + 200, "{start} and {outnumbered}");

    assert!(run("train one games --epochs 26").unwrap_err().contains("one: it was begun with"));
    assert!(
        run("quantise games net").unwrap_err().contains("games: it is damaged, or is not a model")
    );
    assert!(
        run("play more --games 1 --variant brandubh --net one.nnue")
            .unwrap_err()
            .contains("a net for tablut")
    );

    // Training on with no step at all gives the net back, here as one for another game.
    run("adapt one.nnue market.nnue --variant market").unwrap();
    run("play market --variant market --net market.nnue --nodes 200 --games 30").unwrap();
    run("train on market --from market.nnue --epochs 1 --rate 0").unwrap();
    run("quantise on on.nnue").unwrap();
    run("adapt on.nnue back.nnue --variant tablut").unwrap();
    assert!(bytes == fs::read(folder.join("back.nnue")).unwrap());
    assert!(run("adapt one.nnue small --variant brandubh").unwrap_err().contains("do not fit"));

    run("puzzles found games --counts 2,2").unwrap();
    let found = fs::read_to_string(folder.join("found")).unwrap();
    let puzzles: Vec<Puzzle> =
        found.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        puzzles.iter().map(|puzzle| puzzle.win_in).collect::<Vec<_>>(),
        [1, 1, 1, 1, 2, 2, 2, 2]
    );
    assert!(run("puzzles found games --counts 900").unwrap_err().contains("the games are too few"));
}

#[test]
fn a_book_is_the_same_on_more_cores_and_each_game_counts_once_at_the_start() {
    let folder = TempDir::new().unwrap();
    let flags = "--variant brandubh --positions 7 --nodes 5000 --games 2 --game-nodes 100";
    let [text, again] = ["1", "3"].map(|threads| {
        run(folder.path(), threads, &format!("book {threads} {flags}")).unwrap();
        fs::read_to_string(folder.path().join(threads)).unwrap()
    });
    assert_eq!((text.lines().count(), &text), (8, &again));
    let start = Position::new("brandubh".parse().unwrap());
    let moves = Book::read(start.variant(), &text).unwrap().moves(&start);
    // Seven positions have four moves each, and six of those lead to another of them.
    let games: u32 = moves.iter().flat_map(|known| known.results).sum();
    assert_eq!((moves.len(), games), (4, 2 * (7 * 4 - 6)));
}

#[test]
fn planted_moves_are_counted_by_game() {
    let flags =
        "--variants brandubh --games 4 --nodes 500 --review-nodes 3000 --referee-nodes 3000";
    let table = run(Path::new("."), "2", &format!("plant {flags}")).unwrap();
    let row: Vec<_> = table.lines().last().unwrap().split('|').map(str::trim).collect();
    assert!(row[1..3] == ["Brandubh", "4"] && row[3].parse::<u32>().unwrap() >= 3, "{table}");
}
