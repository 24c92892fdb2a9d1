//! Games of the engine against itself, and the positions in them that are fit to learn from.

use std::{sync::atomic::AtomicBool, thread};

use indicatif::ProgressBar;
use rand::{RngExt, seq::IteratorRandom};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use tafl_engine::{
    Budget, Engine, Level, Request,
    tuning::{POINTS_PER_LOGIT, Weights, for_each_term},
};
use tafl_rules::{Position, Side, Variant};

use crate::regression::{Sample, chance};

/// Games are played in lots of a fixed size, so that the number of cores changes nothing.
const LOT: u64 = 64;
const MAX_PLIES: usize = 240;
const RANDOM_OPENING_PLIES: std::ops::RangeInclusive<usize> = 2..=9;
/// An odd random move shows the fit positions that good play avoids.
const RANDOM_MOVE_CHANCE: f64 = 0.02;
/// A position's worth is what the searches after it found, and at last the result. Each ply
/// further on counts this much less.
const DECAY: f32 = 0.93;
/// Near the move limit a lead is worth less than it looks.
const FEWEST_PLIES_LEFT: usize = 32;

pub struct SelfPlay<'a> {
    pub variants: &'a [Variant],
    pub weights: &'a Weights,
    pub nodes: u64,
    pub seed: u64,
}

/// What the search made of one position.
struct Turn {
    defenders_chance: f32,
    /// `None` in the middle of a fight.
    terms: Option<Box<[u16]>>,
    was_random: bool,
}

impl SelfPlay<'_> {
    /// At least `wanted` samples. `games` counts those played, and numbers them.
    pub fn play(&self, games: &mut u64, wanted: u32) -> Vec<Sample> {
        let threads = thread::available_parallelism().map_or(1, |count| count.get());
        let (bar, mut samples) = (ProgressBar::new(wanted.into()), Vec::new());
        while samples.len() < wanted as usize {
            let numbers: Vec<_> = (*games..*games + LOT).collect();
            thread::scope(|scope| {
                let shares: Vec<_> = numbers
                    .chunks(numbers.len().div_ceil(threads))
                    .map(|share| {
                        scope.spawn(|| {
                            share.iter().flat_map(|&number| self.game(number)).collect::<Vec<_>>()
                        })
                    })
                    .collect();
                samples.extend(
                    shares
                        .into_iter()
                        .flat_map(|share| share.join().expect("a game does not panic")),
                );
            });
            *games += LOT;
            bar.set_position(samples.len() as u64);
        }
        samples
    }

    fn game(&self, number: u64) -> Vec<Sample> {
        let mut dice = ChaCha8Rng::seed_from_u64(self.seed);
        dice.set_stream(number);
        let variant = &self.variants[number as usize % self.variants.len()];
        let mut engine = Engine::new(1, 1).with_weights(self.weights.clone());
        let mut request = Request::new(Position::new(variant.clone()), Level::Hard, dice.random());
        request.budget = Budget::Nodes(self.nodes);
        let (opening, mut turns) = (dice.random_range(RANDOM_OPENING_PLIES), Vec::new());
        while request.position.plies() < MAX_PLIES
            && let Some(reply) = engine.think(&request, &AtomicBool::new(false))
        {
            let position = &mut request.position;
            let score =
                if position.to_move() == Side::Defenders { reply.score } else { -reply.score };
            let was_random = position.plies() < opening || dice.random_bool(RANDOM_MOVE_CHANCE);
            let is_quiet = position.best_victim(reply.best).is_none() && is_calm(position);
            let defenders_chance = chance(score as f32 / POINTS_PER_LOGIT as f32);
            turns.push(Turn {
                defenders_chance,
                terms: is_quiet.then(|| terms(position)),
                was_random,
            });
            let random = position.legal_moves().filter(|_| was_random).choose(&mut dice);
            position.play_unchecked(random.unwrap_or(reply.best));
        }
        let winner = request.position.outcome().and_then(|outcome| outcome.winner);
        label(turns, winner.map_or(0.5, |side| f32::from(side == Side::Defenders)))
    }
}

fn is_calm(position: &Position) -> bool {
    position.roads().is_empty()
        && position.threat_to_king().is_none()
        && position.plies_left().is_none_or(|left| left >= FEWEST_PLIES_LEFT)
}

fn terms(position: &Position) -> Box<[u16]> {
    let mut terms = Vec::new();
    for_each_term(position, |term| terms.push(term as u16));
    terms.into()
}

fn label(turns: Vec<Turn>, result: f32) -> Vec<Sample> {
    let mut target = result;
    let labelled = turns.into_iter().rev().filter_map(|turn| {
        // What follows a random move says nothing about the position before it.
        let later = if turn.was_random { 0.0 } else { DECAY };
        target = later * target + (1.0 - later) * turn.defenders_chance;
        Some(Sample { terms: turn.terms?, target })
    });
    labelled.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::regression;

    #[test]
    fn a_round_repeats_with_its_seed_and_its_fit_foretells_other_games_better() {
        let (variants, material) = (["brandubh".parse().unwrap()], Weights::material());
        let self_play = SelfPlay { variants: &variants, weights: &material, nodes: 150, seed: 1 };
        let (samples, unseen) = (self_play.play(&mut 0, 4000), self_play.play(&mut 10_000, 1000));
        assert!(samples == self_play.play(&mut 0, 4000));
        let fitted = regression::fit(&samples.iter().collect::<Vec<_>>(), 1);
        assert!(regression::loss(&fitted, &unseen) < regression::loss(&material, &unseen));
    }
}
