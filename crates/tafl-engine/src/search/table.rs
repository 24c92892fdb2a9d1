//! The hash table: what earlier searches of a position found.

use tafl_rules::Move;

use crate::score;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    check: u32,
    pub(super) best: Option<Move>,
    /// Wins are counted from the entry's own position, since it may be met at any ply.
    score: i16,
    depth: u8,
    bound: Bound,
}

impl Entry {
    /// The stored score, if it answers a search of this depth and window.
    pub(super) fn settles(&self, depth: i32, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        let score = score::hastened(self.score.into(), -(ply as i32));
        let enough = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= beta,
            Bound::AtMost => score <= alpha,
        };
        (enough && i32::from(self.depth) >= depth).then_some(score)
    }
}

pub(super) struct Table(Vec<Option<Entry>>);

impl Table {
    pub(super) fn new(bits: u32) -> Self {
        Self(vec![None; 1 << bits])
    }

    pub(super) fn probe(&self, hash: u64) -> Option<Entry> {
        self.0[self.slot(hash)].filter(|entry| entry.check == check(hash))
    }

    pub(super) fn store(
        &mut self,
        hash: u64,
        best: Option<Move>,
        score: i32,
        bound: Bound,
        depth: i32,
        ply: usize,
    ) {
        let score = score::hastened(score, ply as i32) as i16;
        let slot = self.slot(hash);
        self.0[slot] = Some(Entry { check: check(hash), best, score, depth: depth as u8, bound });
    }

    fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}

fn check(hash: u64) -> u32 {
    (hash >> 32) as u32
}
