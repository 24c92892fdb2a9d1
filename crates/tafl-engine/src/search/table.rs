//! The hash table: what earlier searches of a position found. All threads share it, without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tafl_rules::{Move, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the move and the evaluation are of use.
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) best: Option<Move>,
    /// Wins are counted from the entry's own position, since it may be met at any ply.
    pub(super) score: i32,
    pub(super) evaluation: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
}

const AGES: u64 = 16;

impl Entry {
    /// From the lowest bit: age 4, depth 6, bound 2, move 20, score 16, evaluation 16.
    fn pack(self, age: u64) -> u64 {
        let square = |square: Square| u64::from(square.file()) << 5 | u64::from(square.rank());
        let best = self.best.map_or(0, |mv| square(mv.from) << 10 | square(mv.to));
        let scores = u64::from(self.score as u16) | u64::from(self.evaluation as u16) << 16;
        age | (self.depth.min(63) as u64) << 4
            | (self.bound as u64) << 10
            | best << 12
            | scores << 32
    }

    fn unpack(data: u64) -> Self {
        let square = |at: u32| Square::new((data >> at >> 5 & 31) as u8, (data >> at & 31) as u8);
        let (from, to) = (square(22), square(12));
        Self {
            best: (from != to).then_some(Move { from, to }),
            score: ((data >> 32) as i16).into(),
            evaluation: ((data >> 48) as i16).into(),
            depth: (data >> 4 & 63) as i32,
            bound: [Bound::Unknown, Bound::AtLeast, Bound::AtMost, Bound::Exact]
                [(data >> 10 & 3) as usize],
        }
    }
}

/// The key is stored mixed with the data, so that halves from two threads match no position.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

/// One line of the processor's cache.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

impl Table {
    /// A smaller table is better than an abort, if so much memory cannot be had.
    pub(super) fn new(megabytes: usize) -> Self {
        let mut count = megabytes.max(1).saturating_mul((1 << 20) / size_of::<Bucket>());
        let mut buckets = Vec::new();
        while count > 1 && buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Lets what earlier searches stored give way first.
    pub(super) fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        self.slots(key).iter().find_map(|slot| {
            let data = slot.data.load(Relaxed);
            (slot.check.load(Relaxed) ^ data == key).then(|| Entry::unpack(data))
        })
    }

    #[inline]
    pub(super) fn store(&self, key: u64, entry: Entry) {
        let worth = |slot: &&Slot| {
            let data = slot.data.load(Relaxed);
            let searches_ago = self.age.wrapping_sub(data) % AGES;
            match data {
                _ if slot.check.load(Relaxed) ^ data == key => i64::MIN,
                0 => i64::MIN + 1,
                _ => (data >> 4 & 63) as i64 - 4 * searches_ago as i64,
            }
        };
        if let Some(slot) = self.slots(key).iter().min_by_key(worth) {
            let data = entry.pack(self.age);
            slot.data.store(data, Relaxed);
            slot.check.store(key ^ data, Relaxed);
        }
    }

    #[inline]
    fn slots(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_comes_back_whole_and_only_for_its_key() {
        let table = Table::new(1);
        for (key, best) in [(7, "s19-a19".parse().ok()), (u64::MAX, None)] {
            let entry =
                Entry { best, score: -29_990, evaluation: -1, depth: 63, bound: Bound::Exact };
            table.store(key, entry);
            assert_eq!((table.probe(key), table.probe(key ^ 2)), (Some(entry), None));
        }
    }
}
