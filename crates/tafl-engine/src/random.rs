//! Random numbers that are the same on every device: ChaCha's raw output, and no floats or `usize`.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use tafl_rules::{Move, Position};

pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub(crate) fn new(position: &Position, seed: u64) -> Self {
        let mut key = [0; 32];
        let words = [seed, position.hash(), position.plies() as u64];
        for (part, word) in key.chunks_exact_mut(8).zip(words) {
            part.copy_from_slice(&word.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 to `most`.
    pub(crate) fn up_to(&mut self, most: i32) -> i32 {
        (self.0.next_u32() % (most as u32 + 1)) as i32
    }

    pub(crate) fn chance(&mut self, percent: i32) -> bool {
        self.up_to(99) < percent
    }

    /// The legal moves in an order that owes nothing to the order in which the rules list them.
    pub(crate) fn shuffled_moves(&mut self, position: &Position) -> Vec<Move> {
        let mut moves: Vec<_> = position.legal_moves().collect();
        moves.sort_by_key(|mv| (mv.from, mv.to));
        for last in (1..moves.len()).rev() {
            moves.swap(last, self.up_to(last as i32) as usize);
        }
        moves
    }
}
