//! Plays each level against the one below it, on both sides, and prints the results.
//!
//! `cargo run --release -p tafl-engine --example ladder`

use std::sync::atomic::AtomicBool;

use tafl_engine::{Budget, Level, Request};
use tafl_rules::{Position, Side, Variant};

const GAMES_A_SIDE: u64 = 20;
/// Far less than Hard visits in its second, and the same on every machine.
const HARD_NODES: u64 = 200_000;

fn main() {
    println!("| Pairing | Side | Wins | Draws | Losses |\n|---|---|---|---|---|");
    for (stronger, weaker) in [(Level::Medium, Level::Easy), (Level::Hard, Level::Medium)] {
        for side in Side::ALL {
            let level_of = |mover| if mover == side { stronger } else { weaker };
            let winners: Vec<_> = (0..GAMES_A_SIDE).map(|seed| play(level_of, seed)).collect();
            let [wins, draws, losses] = [Some(side), None, Some(!side)]
                .map(|result| winners.iter().filter(|&&winner| winner == result).count());
            let (stronger, weaker) = (stronger.name(), weaker.name());
            println!("| {stronger} against {weaker} | {side} | {wins} | {draws} | {losses} |");
        }
    }
}

fn play(level_of: impl Fn(Side) -> Level, seed: u64) -> Option<Side> {
    let mut position = Position::new(Variant::tablut());
    loop {
        let level = level_of(position.to_move());
        let mut request = Request::new(position.clone(), level, seed);
        request.budget = (level == Level::Hard).then_some(Budget::Nodes(HARD_NODES));
        match request.think(&AtomicBool::new(false)) {
            Some(reply) => position.play_unchecked(reply.best),
            None => return position.outcome()?.winner,
        }
    }
}
