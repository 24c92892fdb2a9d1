mod archive;
mod explanations;
mod formats;
mod game;
mod notation;
mod properties;
mod records;
mod referee;
mod rules_strings;

use tafl_rules::{Game, Position, Side, Square, Variant};

fn tablut_from(board: &str, to_move: Side, moves: &str) -> Game {
    let start = Position::from_setup(Variant::tablut(), board.parse().unwrap(), to_move).unwrap();
    Game::from(start).after_moves(moves).unwrap()
}

fn tablut_after(moves: &str) -> Game {
    Game::new(Variant::tablut()).after_moves(moves).unwrap()
}

/// Squares as sorted text, for comparing sets.
fn names(squares: impl IntoIterator<Item = Square>) -> String {
    let mut squares: Vec<_> = squares.into_iter().collect();
    squares.sort();
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}
