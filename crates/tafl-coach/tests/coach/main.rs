mod help;
mod lessons;
mod puzzles;
mod review;

use tafl_rules::{Move, Position, Side, Variant};

fn setup(board: &str, to_move: Side) -> Position {
    Position::from_setup(Variant::tablut(), board.parse().unwrap(), to_move).unwrap()
}

fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play(mv).unwrap_or_else(|rule| panic!("{mv} in {}: {rule}", position.board()));
    next
}
