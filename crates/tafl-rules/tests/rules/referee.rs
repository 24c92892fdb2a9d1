//! Agreement with the data of an independent referee, for every variant.

use serde::{Deserialize, de::DeserializeOwned};
use tafl_rules::{Board, Move, Position, Side, Square, Symmetry, Variant};

use crate::names;

#[derive(Deserialize)]
struct Case {
    name: String,
    variant: String,
    position: Board,
    to_move: Side,
    moves: Vec<Move>,
    last_move_legal: bool,
    #[serde(default)]
    last_captures: Vec<Square>,
    result: Option<String>,
    reason: Option<String>,
}

#[derive(Deserialize)]
struct RecordedGame {
    variant: String,
    moves: Vec<Move>,
    captures: Vec<Vec<Square>>,
    legal_moves: Vec<usize>,
    position: String,
    result: Option<String>,
    reason: Option<String>,
}

fn rows<T: DeserializeOwned>(text: &str) -> Vec<T> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn verdict(position: &Position) -> (Option<String>, Option<String>) {
    let words = position.outcome().map(|outcome| {
        (outcome.winner.map_or("draw".into(), |side| side.to_string()), outcome.reason.to_string())
    });
    words.unzip()
}

fn last_captures(position: &Position) -> String {
    names(position.last_ply().unwrap().captures.iter().map(|capture| capture.square))
}

#[test]
fn named_cases_hold_in_all_eight_orientations() {
    let cases: Vec<Case> = rows(include_str!("../data/cases.jsonl"));
    assert_eq!(cases.len(), 88);
    for (case, symmetry) in
        cases.iter().flat_map(|case| Symmetry::ALL.map(|symmetry| (case, symmetry)))
    {
        let label = format!("{} ({symmetry:?})", case.name);
        let turn = |square| symmetry.square(square, case.position.size());
        let variant = Variant::by_id(&case.variant).unwrap();
        let board = symmetry.board(&case.position);
        let mut position = Position::from_setup(variant, board, case.to_move).unwrap();
        let mut moves = case.moves.iter().map(|mv| Move { from: turn(mv.from), to: turn(mv.to) });
        let last = moves.next_back().unwrap();
        moves.for_each(|mv| position.play(mv).expect(&label));

        assert_eq!(position.legal_moves().any(|mv| mv == last), case.last_move_legal, "{label}");
        let mut foreseen = false;
        position.for_each_capture(|mv, _| foreseen |= mv == last);
        assert_eq!(foreseen, !case.last_captures.is_empty(), "{label}");
        assert_eq!(position.play(last).is_ok(), case.last_move_legal, "{label}");
        if case.last_move_legal {
            let expected = names(case.last_captures.iter().copied().map(turn));
            assert_eq!(last_captures(&position), expected, "{label}");
            assert_eq!(verdict(&position), (case.result.clone(), case.reason.clone()), "{label}");
        }
    }
}

#[test]
fn recorded_games_replay_ply_for_ply() {
    let games: Vec<RecordedGame> = rows(include_str!("../data/games.jsonl"));
    assert_eq!(games.len(), 184);
    for (index, game) in games.into_iter().enumerate() {
        let mut position = Position::new(Variant::by_id(&game.variant).unwrap());
        for (ply, (mv, captures)) in game.moves.into_iter().zip(game.captures).enumerate() {
            let label = format!("game {index}, ply {ply}");
            assert_eq!(position.legal_moves().count(), game.legal_moves[ply], "{label}");
            position.play(mv).expect(&label);
            assert_eq!(last_captures(&position), names(captures), "{label}");
        }
        assert_eq!(position.board().to_string(), game.position, "game {index}");
        assert_eq!(verdict(&position), (game.result, game.reason), "game {index}");
    }
}

#[test]
fn perft_counts_match() {
    let lines: Vec<_> = include_str!("../data/perft.tsv").lines().skip(1).collect();
    assert_eq!(lines.len(), 22);
    for line in lines {
        let [variant, board, to_move, depth, nodes] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("five columns expected in {line}");
        };
        let to_move = serde_json::from_value(to_move.into()).unwrap();
        let variant = Variant::by_id(variant).unwrap();
        let position = Position::from_setup(variant, board.parse().unwrap(), to_move).unwrap();
        assert_eq!(position.perft(depth.parse().unwrap()).to_string(), nodes, "{line}");
    }
}
