//! Games between people, from an archive that is not part of this project.

use std::collections::BTreeMap;

use tafl_rules::{Game, Piece, Record, Variant};

use crate::names;

/// Each line is `moves,captures,captures,result`. The site plays on after a third occurrence, and
/// writes every capture but the king's.
fn replay(id: &str) -> (usize, String) {
    let folder = std::env::var("TAFL_ARCHIVE").expect("TAFL_ARCHIVE names the archive's folder");
    let (mut plies, mut endings) = (0, BTreeMap::new());
    for line in std::fs::read_to_string(format!("{folder}/{id}.csv")).unwrap().lines() {
        let game = Record::read_without_repetition(line, &Game::new(Variant::by_id(id).unwrap()))
            .expect(line)
            .game;
        let (moves, winner) = (line.split(',').next().unwrap(), line.rsplit(',').next().unwrap());
        let result = game.result().map_or("Ongoing", |result| match result.winner() {
            Some(side) => ["Black", "White"][side as usize],
            None => "Draw",
        });
        assert!(winner.is_empty() || winner == result, "{line}");
        let reason = game.result().and_then(|result| result.reason());
        assert_eq!(reason.is_some_and(|it| it == "timeout"), moves.ends_with("timeout"), "{line}");
        for (ply, text) in game.position().history().zip(moves.split_whitespace()) {
            let mut written: Vec<_> =
                text.split('x').skip(1).map(|square| square.parse().unwrap()).collect();
            written.sort();
            written.dedup();
            let taken = ply.captures.iter().filter(|capture| capture.piece != Piece::King);
            assert_eq!(
                names(taken.map(|capture| capture.square)),
                names(written),
                "{text} in {line}"
            );
        }
        plies += game.position().plies();
        let on_the_board = game.position().outcome().map(|outcome| outcome.reason.to_string());
        *endings.entry(on_the_board.unwrap_or("none".into())).or_insert(0) += 1;
    }
    (
        plies,
        endings
            .iter()
            .map(|(reason, count)| format!("{reason} {count}"))
            .collect::<Vec<_>>()
            .join(", "),
    )
}

#[test]
#[ignore = "needs the archive"]
fn archived_games_replay_with_their_captures_and_endings() {
    let copenhagen = "escape 60, exit-fort 14, king-captured 18, no-move 4, none 499, ring 5";
    assert_eq!(replay("copenhagen"), (27_071, copenhagen.to_owned()));
    assert_eq!(
        replay("brandubh"),
        (4_185, "escape 10, king-captured 27, no-move 1, none 162".to_owned())
    );
}
