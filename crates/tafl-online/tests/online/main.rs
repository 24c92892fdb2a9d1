mod client;
mod game;
mod scores;
mod simulation;

use tafl_online::{
    Game, Millis, SideChoice, Terms, TimeControl,
    api::{Action, NewAction, NewMove},
};
use tafl_rules::{Side, Variant};

/// The king's side moves first, and escapes with the last.
const MOVES: [&str; 7] = ["e3-a3", "d1-d2", "e4-b4", "d2-d1", "e5-e3", "d1-d2", "e3-i3"];
const MINUTE: TimeControl = TimeControl::minutes(1, 2);

fn terms(clock: Option<TimeControl>) -> Terms {
    Terms { side: SideChoice::Defenders, ..Terms::new(Variant::tablut(), clock) }
}

/// All at time 0.
fn after(plies: usize, terms: Terms) -> Game {
    let mut game = Game::new(terms, 0);
    game.join(Side::Attackers, 0).unwrap();
    (1..=plies).for_each(|ply| play(&mut game, ply, 0));
    game
}

fn new_move(ply: usize) -> NewMove {
    NewMove { ply, mv: MOVES[ply - 1].parse().unwrap(), think_ms: None, seen: None }
}

fn mover(ply: usize) -> Side {
    if ply % 2 == 1 { Side::Defenders } else { Side::Attackers }
}

fn play(game: &mut Game, ply: usize, now: Millis) {
    game.play(mover(ply), new_move(ply), now).unwrap();
}

fn act(game: &mut Game, side: Side, action: Action, now: Millis) -> bool {
    game.act(side, NewAction { action, seen: None }, now).is_ok()
}
