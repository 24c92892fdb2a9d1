mod book;
mod ladder;
mod levels;
mod search;
mod tactics;

use std::sync::atomic::AtomicBool;

use tafl_engine::{Budget, Engine, Level, Reply, Request};
use tafl_rules::{Position, Side, Variant};

fn setup(board: &str, to_move: Side) -> Position {
    Position::from_setup(Variant::tablut(), board.parse().unwrap(), to_move).unwrap()
}

fn request(position: &Position, level: Level, seed: u64) -> Request {
    let mut request = Request::new(position.clone(), level, seed);
    request.budget = Budget::Nodes(20_000);
    request
}

fn ask(request: &Request) -> Reply {
    Engine::new(1, 1).think(request, &AtomicBool::new(false)).unwrap()
}

fn think(position: &Position, level: Level, seed: u64) -> Reply {
    ask(&request(position, level, seed))
}

/// Each position of a game that a level plays against itself, without the last.
fn self_play(variant: &str, level: Level, seed: u64) -> Vec<Position> {
    let (mut position, mut line) = (Position::new(variant.parse().unwrap()), Vec::new());
    while position.outcome().is_none() && line.len() < 120 {
        line.push(position.clone());
        position.play(think(&position, level, seed).best).unwrap();
    }
    line
}

fn after(position: &Position, mv: tafl_rules::Move) -> Position {
    let mut next = position.clone();
    next.play(mv).unwrap();
    next
}
