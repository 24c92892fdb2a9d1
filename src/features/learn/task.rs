//! Which lesson or puzzle, and which comes next.

use bevy::prelude::Resource;
use tablut_save::Progress;
use tafl_coach::{Lesson, Puzzle, Step, Theme};
use tafl_rules::{Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Lesson {
        index: usize,
        step: usize,
    },
    /// With the filter by which the next one is chosen.
    Puzzle {
        index: usize,
        filter: Filter,
    },
}

/// `None` lets any through.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub side: Option<Side>,
    pub win_in: Option<u32>,
    pub theme: Option<Theme>,
}

impl Filter {
    /// With the index of each.
    pub fn puzzles(self) -> impl Iterator<Item = (usize, &'static Puzzle)> + Clone {
        Puzzle::all().iter().enumerate().filter(move |(_, puzzle)| {
            self.side.is_none_or(|side| side == puzzle.to_move)
                && self.win_in.is_none_or(|moves| moves == puzzle.win_in)
                && self.theme.is_none_or(|theme| puzzle.themes.contains(&theme))
        })
    }

    /// The first unsolved one from an index on, or else the first before it.
    pub fn unsolved(self, from: usize, progress: &Progress) -> Option<Task> {
        let open = self.puzzles().filter(|(_, puzzle)| !progress.puzzles.contains_key(&puzzle.id));
        let (index, _) = open.min_by_key(|&(index, _)| index < from)?;
        Some(Task::Puzzle { index, filter: self })
    }
}

impl Task {
    pub fn lesson(index: usize) -> Self {
        Self::Lesson { index, step: 0 }
    }

    pub fn unfinished_lesson(progress: &Progress) -> Option<Self> {
        Lesson::all()
            .iter()
            .position(|lesson| !progress.lessons.contains(&lesson.id))
            .map(Self::lesson)
    }

    pub fn step(self) -> Option<&'static Step> {
        let Self::Lesson { index, step } = self else { return None };
        Lesson::all()[index].steps.get(step)
    }

    pub fn puzzle(self) -> Option<&'static Puzzle> {
        let Self::Puzzle { index, .. } = self else { return None };
        Puzzle::all().get(index)
    }

    /// `None` for a step that goes on from the one before.
    pub fn start(self) -> Option<Position> {
        self.puzzle().map(Puzzle::start).or_else(|| self.step()?.start())
    }

    /// The next step of the same lesson.
    pub fn next_step(self) -> Option<Self> {
        let Self::Lesson { index, step } = self else { return None };
        Some(Self::Lesson { index, step: step + 1 }).filter(|next| next.step().is_some())
    }

    pub fn next(self, progress: &Progress) -> Option<Self> {
        match self {
            Self::Lesson { index, .. } => self
                .next_step()
                .or((index + 1 < Lesson::all().len()).then(|| Self::lesson(index + 1))),
            Self::Puzzle { index, filter } => filter.unsolved(index + 1, progress),
        }
    }
}
