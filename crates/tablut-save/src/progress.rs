use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Stored;

/// How far the player has come with the lessons and puzzles, each known by its id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The first lesson has been offered, and is not offered again.
    pub offered: bool,
    pub lessons: BTreeSet<String>,
    pub puzzles: BTreeMap<String, Solved>,
}

/// The better way is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Solved {
    /// After a hint or a wrong move.
    Helped,
    Clean,
}

impl Progress {
    pub const KEY: &str = "progress";

    /// A puzzle keeps the best way in which it was ever solved.
    pub fn solve(&mut self, id: &str, how: Solved) {
        let best = self.puzzles.entry(id.to_owned()).or_insert(how);
        *best = how.max(*best);
    }

    pub fn merge(&mut self, other: &Self) {
        self.offered |= other.offered;
        self.lessons.extend(other.lessons.iter().cloned());
        other.puzzles.iter().for_each(|(id, &how)| self.solve(id, how));
    }
}

impl Stored for Progress {
    const VERSION: u32 = 1;

    fn key(&self) -> String {
        Self::KEY.to_owned()
    }
}
