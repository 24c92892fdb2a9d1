//! What is worked out from the player's earlier games: the ladder's next step, and their openings.

use chrono::DateTime;
use pollster::block_on;
use tablut_save::{Folder, Matchup, Openings, Results, SavedGame, Stored, next_step};
use tafl_engine::Images;
use tafl_rules::{Game, Position, Side, Variant};
use tempfile::TempDir;

const WON: &str = "e3-a3 d1-d2 e4-b4 d2-d1 e5-e3 d1-d2 e3-i3";
const LOST: &str = "e3-a3 d1-d2 ---";
const UNFINISHED: &str = "e3-a3";

/// The player has the king.
fn game(step: u8, moves: &str) -> SavedGame {
    let matchup = Matchup { step: step.try_into().unwrap(), ..Matchup::default() };
    let record = Game::new(Variant::tablut()).after_moves(moves).unwrap().into();
    SavedGame::new(DateTime::UNIX_EPOCH, 0, matchup, record)
}

/// Saves them in this order, and gives back the last.
fn library(games: Vec<SavedGame>) -> (TempDir, Folder, SavedGame) {
    let directory = TempDir::new().unwrap();
    let (folder, mut last) = (Folder(directory.path().to_owned()), None);
    for (second, game) in (1..).zip(games) {
        let game = SavedGame { started: DateTime::from_timestamp_secs(second).unwrap(), ..game };
        folder.write(&game.key(), &game.encode().unwrap()).unwrap();
        last = Some(game);
    }
    (directory, folder, last.unwrap())
}

#[test]
fn two_wins_or_two_losses_in_a_row_at_one_step_bring_the_next() {
    let imported = SavedGame { imported: true, ..game(3, LOST) };
    for (games, expected) in [
        (vec![game(3, WON)], None),
        (vec![game(3, WON), game(3, WON)], Some(4)),
        (vec![game(3, LOST), game(3, LOST)], Some(2)),
        (vec![game(3, WON), game(3, LOST), game(3, WON)], None),
        (vec![game(2, WON), game(3, WON)], None),
        (vec![game(3, WON), game(3, UNFINISHED), imported, game(3, WON)], Some(4)),
        (vec![game(1, LOST), game(1, LOST)], None),
        (vec![game(20, WON), game(20, WON)], None),
    ] {
        let (_directory, folder, last) = library(games);
        assert_eq!(block_on(next_step(&folder, &last)).unwrap().map(u8::from), expected);
    }
}

#[test]
fn the_highest_step_beaten_is_that_of_an_unaided_win() {
    let helped = SavedGame { used_hint: true, ..game(9, WON) };
    let (_directory, folder, _) = library(vec![game(7, WON), game(2, WON), game(8, LOST), helped]);
    let results = block_on(Results::load(&folder)).unwrap();
    let highest = |side| results.highest_beaten(Some(&Variant::tablut()), side).map(u8::from);
    assert_eq!(Side::ALL.map(highest), [None, Some(7)]);
}

#[test]
fn the_players_own_moves_are_counted_with_their_mirrors() {
    let online = SavedGame { imported: true, online_side: Some(Side::Defenders), ..game(1, WON) };
    let (_directory, folder, _) = library(vec![
        game(6, WON),
        game(6, "c5-c9 d1-d2 ---"),
        game(6, UNFINISHED),
        SavedGame { imported: true, ..game(6, WON) },
        online,
    ]);
    let openings = block_on(Openings::load(&folder)).unwrap();
    let results =
        |at: &Position, mv: &str| openings.results(at, &Images::of(at), mv.parse().unwrap());
    let (start, reply) = (Position::new(Variant::tablut()), game(6, UNFINISHED).game);
    assert_eq!(
        ["e3-a3", "g5-g1", "e3-b3"].map(|mv| results(&start, mv)),
        [[2, 0, 1], [2, 0, 1], [0; 3]]
    );
    assert_eq!(results(reply.position(), "d1-d2"), [0; 3], "that move was the computer's");
}
