//! Games of the engine against itself.

use std::{ops::Range, sync::atomic::AtomicBool};

use rand::{RngExt, seq::IteratorRandom};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use rayon::prelude::*;
use tafl_engine::{Budget, Engine, Level, Request};
use tafl_rules::{Move, Position, Side, Variant};

pub const MAX_PLIES: usize = 240;
const RANDOM_OPENING_PLIES: std::ops::RangeInclusive<usize> = 2..=9;
const RANDOM_MOVE_CHANCE: f64 = 0.02;

pub struct SelfPlay<'a> {
    /// Played in turn.
    pub variants: &'a [Variant],
    pub engine: &'a (dyn Fn() -> Engine + Sync),
    pub nodes: u64,
    /// An odd random move after the opening shows the learner positions that good play avoids.
    pub has_random_moves: bool,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub variant: Variant,
    pub turns: Vec<Turn>,
}

/// A move, and what the search made of the position before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub mv: Move,
    /// For the defenders.
    pub score: i16,
    pub was_random: bool,
}

impl SelfPlay<'_> {
    /// A game depends on the seed and its number alone, so the number of cores changes nothing.
    pub fn play(&self, numbers: Range<usize>) -> Vec<Played> {
        numbers.into_par_iter().with_max_len(1).map(|number| self.game(number)).collect()
    }

    fn game(&self, number: usize) -> Played {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(number as u64);
        let variant = self.variants[number % self.variants.len()].clone();
        let mut engine = (self.engine)();
        let mut request = Request::new(Position::new(variant.clone()), Level::Hard, rng.random());
        request.budget = Budget::Nodes(self.nodes);
        let (opening, mut turns) = (rng.random_range(RANDOM_OPENING_PLIES), Vec::new());
        while request.position.plies() < MAX_PLIES
            && let Some(reply) = engine.think(&request, &AtomicBool::new(false))
        {
            let position = &mut request.position;
            let score =
                if position.to_move() == Side::Defenders { reply.score } else { -reply.score };
            let was_random = position.plies() < opening
                || (self.has_random_moves && rng.random_bool(RANDOM_MOVE_CHANCE));
            let random = was_random.then(|| position.legal_moves().choose(&mut rng)).flatten();
            let mv = random.unwrap_or(reply.best);
            turns.push(Turn { mv, score: score as i16, was_random });
            position.play_unchecked(mv);
        }
        Played { variant, turns }
    }
}
