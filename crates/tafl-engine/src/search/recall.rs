//! Using the hash table. A score depends on the game's history as well as on the pieces, so a key
//! covers the history that can matter, and a score that leans on any more of it is not stored.

use super::{
    MAX_PLY, Search,
    table::{Bound, Entry},
};
use crate::score;

const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;

impl Search<'_> {
    #[inline]
    pub(super) fn key(&self, ply: usize) -> u64 {
        // No line is long enough to meet a limit that lies further off.
        let left = self.position.plies_left().map_or(MAX_PLY, |left| left.min(MAX_PLY)) as u64;
        let circumstances = (2 * left + u64::from(self.selective)).wrapping_mul(SCRAMBLE);
        self.position.hash() ^ self.frames[ply].repeats.hash ^ circumstances
    }

    /// The stored score, if it answers a search of this depth with a null window below `beta`.
    #[inline]
    pub(super) fn settled(&self, entry: Entry, depth: i32, ply: usize, beta: i32) -> Option<i32> {
        let score = score::hastened(entry.score, -(ply as i32));
        let in_time = score::plies_to_end(entry.score)
            .zip(self.position.plies_left())
            .is_none_or(|(needed, left)| needed as usize <= left);
        (entry.depth >= depth && entry.bound.shows(score, beta) && in_time).then_some(score)
    }

    /// `repetitions_met` is that count as it stood before the node was searched.
    #[inline]
    pub(super) fn remember(&self, key: u64, mut entry: Entry, ply: usize, repetitions_met: u64) {
        if self.repetitions_met != repetitions_met
            && (score::is_decided(entry.score) || entry.score == 0)
        {
            entry.bound = Bound::Unknown;
        }
        self.table.store(key, Entry { score: score::hastened(entry.score, ply as i32), ..entry });
    }
}

impl Bound {
    /// Whether it is certain on which side of `threshold` the true score lies.
    #[inline]
    pub(super) fn shows(self, score: i32, threshold: i32) -> bool {
        self == Self::Exact || self == if score >= threshold { Self::AtLeast } else { Self::AtMost }
    }
}
