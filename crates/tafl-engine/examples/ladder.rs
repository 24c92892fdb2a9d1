//! Plays the levels against each other, and Medium against random moves in every variant.
//!
//! `cargo run --release -p tafl-engine --example ladder`

use std::sync::atomic::AtomicBool;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use tafl_engine::{Budget, Level, Request};
use tafl_rules::{Position, Side, Variant};

/// Far fewer than Hard visits in its second, and the same on every machine.
const HARD_NODES: u64 = 200_000;
/// A game that lasts longer counts as drawn.
const MOST_PLIES: usize = 400;

fn main() {
    println!(
        "| Variant | Player | Opponent | As attackers | As the king's side |\n|---|---|---|---|---|"
    );
    report(&Variant::tablut(), Level::Medium, Some(Level::Easy), 20);
    report(&Variant::tablut(), Level::Hard, Some(Level::Medium), 20);
    for variant in Variant::all() {
        report(variant, Level::Medium, None, 4);
    }
}

/// An opponent with no level moves at random.
fn report(variant: &Variant, player: Level, opponent: Option<Level>, games_a_side: u64) {
    let [attacking, defending] = Side::ALL.map(|side| {
        let level_of = |mover| if mover == side { Some(player) } else { opponent };
        let winners: Vec<_> = (0..games_a_side).map(|seed| play(variant, level_of, seed)).collect();
        let count = |result| winners.iter().filter(|&&winner| winner == result).count();
        format!("{}–{}–{}", count(Some(side)), count(None), count(Some(!side)))
    });
    let (variant, player, opponent) =
        (variant.name(), player.name(), opponent.map_or("random", Level::name));
    println!("| {variant} | {player} | {opponent} | {attacking} | {defending} |");
}

fn play(variant: &Variant, level_of: impl Fn(Side) -> Option<Level>, seed: u64) -> Option<Side> {
    let (mut position, mut random) =
        (Position::new(variant.clone()), ChaCha8Rng::seed_from_u64(seed));
    while position.outcome().is_none() && position.plies() < MOST_PLIES {
        let mv = match level_of(position.to_move()) {
            Some(level) => {
                let mut request = Request::new(position.clone(), level, seed);
                request.budget = (level == Level::Hard).then_some(Budget::Nodes(HARD_NODES));
                request.think(&AtomicBool::new(false))?.best
            }
            None => {
                let moves: Vec<_> = position.legal_moves().collect();
                moves[random.next_u32() as usize % moves.len()]
            }
        };
        position.play_unchecked(mv);
    }
    position.outcome()?.winner
}
