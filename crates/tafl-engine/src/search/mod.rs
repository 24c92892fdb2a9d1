//! Iterative deepening over an alpha-beta search.

mod alpha_beta;
mod clock;
mod ordering;
mod quiescence;
mod table;

use std::sync::atomic::AtomicBool;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use tafl_rules::{Move, Position};

use crate::{
    Reply,
    level::Style,
    score::{self, INFINITE, WIN},
};
use clock::Clock;
use ordering::Ordering;
use table::Table;

const MAX_PLY: usize = 96;

struct Search<'a> {
    position: Position,
    style: Style,
    clock: Clock<'a>,
    table: Table,
    ordering: Ordering,
}

/// A move at the root. Its `liking` is added to its score, which varies play among moves that are
/// nearly as good as each other and costs the search nothing.
#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    liking: i32,
}

pub(crate) fn run(
    position: &Position,
    style: Style,
    seed: u64,
    stop: &AtomicBool,
) -> Option<Reply> {
    let mut candidates = candidates(position, style.slack, seed);
    if candidates.is_empty() {
        return None;
    }
    let mut search = Search {
        position: position.clone(),
        style,
        clock: Clock::start(style.budget, stop),
        table: Table::new(style.table_bits),
        ordering: Ordering::new(),
    };
    let (mut score, mut depth) = (0, 0);
    while depth < style.max_depth {
        score = search.root(&mut candidates, depth + 1).unwrap_or(score);
        if search.clock.has_expired() {
            break;
        }
        depth += 1;
        search.clock.arm();
        let proven = score::is_decided(score) && WIN - score.abs() <= depth;
        if proven || candidates.len() == 1 {
            break;
        }
    }
    let (best, nodes) = (candidates[0].mv, search.clock.nodes());
    Some(Reply { best, score, depth: depth as u32, nodes, pv: search.expected_line(best, depth) })
}

/// The legal moves in a seeded order, so that even exact ties vary from game to game.
fn candidates(position: &Position, slack: i32, seed: u64) -> Vec<Candidate> {
    let mut random = ChaCha8Rng::seed_from_u64(seed ^ position.hash());
    let mut drawn: Vec<_> = position.legal_moves().map(|mv| (random.next_u32(), mv)).collect();
    drawn.sort_by_key(|&(draw, _)| draw);
    let liking = |draw: u32| (draw % (slack as u32 + 1)) as i32;
    drawn.into_iter().map(|(draw, mv)| Candidate { mv, liking: liking(draw) }).collect()
}

impl Search<'_> {
    /// Brings the best candidate to the front and returns its score, unless time runs out on the
    /// first. That one is the last iteration's best, so a half-finished iteration is still of use.
    fn root(&mut self, candidates: &mut [Candidate], depth: i32) -> Option<i32> {
        let (mut best, mut best_liked) = (None, -INFINITE);
        for index in 0..candidates.len() {
            let Candidate { mv, liking } = candidates[index];
            let shifted = |score, by| if score::is_decided(score) { score } else { score + by };
            let alpha = shifted(best_liked, -liking);
            let score = self.try_move(mv, index, depth, 0, alpha, INFINITE);
            if self.clock.has_expired() {
                break;
            }
            if score > alpha {
                (best, best_liked) = (Some(score), shifted(score, liking));
                candidates[..=index].rotate_right(1);
            }
        }
        best
    }

    fn expected_line(mut self, first: Move, depth: i32) -> Vec<Move> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(mv) = next.filter(|&mv| self.position.play(mv).is_ok()) {
            line.push(mv);
            let entry =
                self.table.probe(self.position.hash()).filter(|_| line.len() < depth as usize);
            next = entry.and_then(|entry| entry.best);
        }
        line
    }
}
