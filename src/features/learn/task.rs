//! Which lesson or puzzle, and which comes next.

use bevy::prelude::Resource;
use tablut_save::Progress;
use tafl_coach::{Lesson, Puzzle, Step, Theme};
use tafl_rules::{Position, Side, Variant};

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
    /// An index of [`Puzzle::GAMES`]. Failed puzzles are retried whatever their game.
    pub game: usize,
    pub side: Option<Side>,
    pub win_in: Option<u32>,
    pub theme: Option<Theme>,
    /// The next puzzle is one that was failed, and not a new one.
    pub is_retry: bool,
}

impl Filter {
    /// For all the puzzles of a game, or Tablut's if it has none.
    pub fn of_game(variant: &Variant) -> Self {
        let game = Puzzle::GAMES.iter().position(|&id| id == variant.id()).unwrap_or(0);
        Self { game, ..Self::default() }
    }

    /// With the index of each.
    pub fn puzzles(self) -> impl Iterator<Item = (usize, &'static Puzzle)> + Clone {
        Puzzle::all().iter().enumerate().filter(move |(_, puzzle)| {
            (self.is_retry || puzzle.variant.id() == Puzzle::GAMES[self.game])
                && self.side.is_none_or(|side| side == puzzle.to_move)
                && self.win_in.is_none_or(|moves| moves == puzzle.win_in)
                && self.theme.is_none_or(|theme| puzzle.themes.contains(&theme))
        })
    }

    /// The first unsolved one from an index on, or else the first before it. Once all are solved, the
    /// failed ones come back.
    pub fn unsolved(self, from: usize, progress: &Progress) -> Option<Task> {
        let first = |is_open: &dyn Fn(&str) -> bool| {
            self.puzzles()
                .filter(|(_, puzzle)| is_open(&puzzle.id))
                .min_by_key(|&(index, _)| index < from)
        };
        let new = first(&|id| !self.is_retry && !progress.puzzles.contains_key(id));
        let (index, _) = new.or_else(|| first(&|id| progress.is_failed(id)))?;
        Some(Task::Puzzle { index, filter: self })
    }
}

impl Task {
    pub fn lesson(index: usize) -> Self {
        Self::Lesson { index, step: 0 }
    }

    /// The first of Tablut's that is not finished.
    pub fn unfinished_lesson(progress: &Progress) -> Option<Self> {
        Lesson::all()
            .iter()
            .position(|lesson| lesson.is_of_tablut() && !progress.lessons.contains(&lesson.id))
            .map(|index| Self::resumed_lesson(index, progress))
    }

    /// At the step that the player has reached.
    pub fn resumed_lesson(index: usize, progress: &Progress) -> Self {
        let lesson = &Lesson::all()[index];
        Self::Lesson {
            index,
            step: progress
                .steps
                .get(&lesson.id)
                .map_or(0, |&step| step.min(lesson.steps.len() - 1)),
        }
    }

    /// A win in two or three of Tablut, the same for everyone. The stride has no factor in common with any
    /// likely number of puzzles, so each comes once before any comes again.
    pub fn puzzle_of(day: chrono::NaiveDate) -> Option<Self> {
        const STRIDE: usize = 1009;
        let filter = Filter::default();
        let pool: Vec<_> =
            filter.puzzles().filter(|(_, puzzle)| (2..=3).contains(&puzzle.win_in)).collect();
        let at = (chrono::Datelike::num_days_from_ce(&day).unsigned_abs() as usize * STRIDE)
            .checked_rem(pool.len())?;
        Some(Self::Puzzle { index: pool[at].0, filter })
    }

    /// Its start, or where the steps before it lead.
    pub fn position(self) -> Option<Position> {
        self.start().or_else(|| {
            let Self::Lesson { index, step } = self else { return None };
            let before = Self::Lesson { index, step: step.checked_sub(1)? };
            let (mut position, step) = (before.position()?, before.step()?);
            [step.answer]
                .into_iter()
                .chain(step.reply)
                .try_for_each(|mv| position.play(mv).map(drop))
                .ok()?;
            Some(position)
        })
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
            Self::Lesson { index, .. } => {
                let is_of_tablut = |index| Lesson::all().get(index).map(Lesson::is_of_tablut);
                let is_same_course = is_of_tablut(index) == is_of_tablut(index + 1);
                self.next_step().or(is_same_course.then(|| Self::lesson(index + 1)))
            }
            Self::Puzzle { index, filter } => filter.unsolved(index + 1, progress),
        }
    }
}
