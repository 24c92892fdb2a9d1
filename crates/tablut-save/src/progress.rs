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
    /// Unsolved puzzles that have had a hint or a wrong move.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub helped: BTreeSet<String>,
    /// Puzzles that were failed, and later solved with no help.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub retried: BTreeSet<String>,
    /// The furthest step of each lesson that is begun but not finished, counted from 0.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub steps: BTreeMap<String, usize>,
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

    /// Takes note of a hint or a wrong move. It changes nothing about a puzzle that is solved.
    pub fn note_help(&mut self, id: &str) {
        if !self.puzzles.contains_key(id) {
            self.helped.insert(id.to_owned());
        }
    }

    /// Only the first solving counts, since whoever solves a puzzle again has seen its answer.
    pub fn solve(&mut self, id: &str) {
        let how = if self.helped.remove(id) { Solved::Helped } else { Solved::Clean };
        self.puzzles.entry(id.to_owned()).or_insert(how);
    }

    /// Whether it took a hint or a wrong move, and has not been solved without one since.
    pub fn is_failed(&self, id: &str) -> bool {
        (self.helped.contains(id) || self.puzzles.get(id) == Some(&Solved::Helped))
            && !self.retried.contains(id)
    }

    pub fn reach_step(&mut self, lesson: &str, step: usize) {
        if step > self.steps.get(lesson).copied().unwrap_or(0) && !self.lessons.contains(lesson) {
            self.steps.insert(lesson.to_owned(), step);
        }
    }

    pub fn finish_lesson(&mut self, id: &str) {
        self.lessons.insert(id.to_owned());
        self.steps.remove(id);
    }

    /// Adds another device's progress. A puzzle that both have solved keeps the better way.
    pub fn merge(&mut self, other: &Self) {
        self.offered |= other.offered;
        other.lessons.iter().for_each(|id| self.finish_lesson(id));
        other.steps.iter().for_each(|(id, &step)| self.reach_step(id, step));
        self.retried.extend(other.retried.iter().cloned());
        for (id, &how) in &other.puzzles {
            let best = self.puzzles.entry(id.clone()).or_insert(how);
            *best = how.max(*best);
        }
        self.helped.extend(other.helped.iter().cloned());
        self.helped.retain(|id| !self.puzzles.contains_key(id));
    }
}

impl Stored for Progress {
    const VERSION: u32 = 1;
    const KEY_PREFIX: &str = Self::KEY;

    /// Help in one window counts against a puzzle that is then solved in another.
    fn merge_onto(mut self, _: Option<&Self>, mut stored: Self) -> Self {
        for (id, how) in &mut self.puzzles {
            let was_helped = stored.helped.contains(id).then_some(Solved::Helped);
            *how = stored.puzzles.get(id).copied().or(was_helped).unwrap_or(*how);
        }
        stored.merge(&self);
        stored
    }

    fn is_valuable(&self) -> bool {
        !self.lessons.is_empty() || !self.puzzles.is_empty()
    }
}
