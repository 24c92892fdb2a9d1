//! The ladder of opponents.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use tafl_rules::Position;

use crate::{Level, random::SeededRng};

/// A step of the ladder, from 1 up to Hard. Every [`Level`] is one of them.
///
/// Below the top, a move depends on the seed and the game's moves alone, and takes no notice of a budget.
///
/// ```
/// use tafl_engine::{Level, Step};
///
/// let step: Step = "step-1".parse()?;
/// assert!(step < Step::from(Level::Easy) && step.below().is_none());
/// assert_eq!(Step::TOP.level(), Some(Level::Hard));
/// # Ok::<(), tafl_engine::StepError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
#[non_exhaustive]
pub struct Step(u8);

/// There is no such step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the steps are step-1 to {}", Step::TOP)]
#[non_exhaustive]
pub struct StepError;

/// Who makes a step's move.
#[derive(Clone, Copy)]
pub(crate) enum Player {
    Beginner,
    Easy,
    Medium,
    /// Hard's search, with so many nodes.
    Limited(u64),
    Hard,
}

/// How a step plays one side. A weak step is a better player whose attention often lapses.
#[derive(Clone, Copy)]
enum Skill {
    /// Easy's move in so many turns of 100, and the beginner's in the rest.
    Easy(i32),
    /// Medium's move in so many, and Easy's in the rest.
    Medium(i32),
    /// The move of the smallest search in so many, and Medium's in the rest.
    Search(i32),
    Nodes(u64),
    Hard,
}

/// For the attackers, and for the king's side. `./build.sh bench ladder` measures the gaps.
const LADDER: [[Skill; 2]; 20] = {
    use Skill::*;
    [
        [Easy(0), Easy(0)],
        [Easy(9), Easy(11)],
        [Easy(28), Easy(27)],
        [Easy(54), Easy(48)],
        [Easy(79), Easy(72)],
        [Easy(100), Easy(100)],
        [Medium(38), Medium(24)],
        [Medium(62), Medium(48)],
        [Medium(82), Medium(73)],
        [Medium(100), Medium(100)],
        [Search(45), Search(29)],
        [Nodes(200), Search(62)],
        [Nodes(480), Nodes(200)],
        [Nodes(1_050), Nodes(780)],
        [Nodes(2_000), Nodes(1_600)],
        [Nodes(3_900), Nodes(3_300)],
        [Nodes(8_000), Nodes(7_000)],
        [Nodes(17_000), Nodes(16_000)],
        [Nodes(40_000), Nodes(45_000)],
        [Hard, Hard],
    ]
};
/// With fewer, a search does not finish its first ply.
const FEWEST_NODES: u64 = 200;
/// The board for which nodes are counted. A larger one has more moves, and gets more.
const SQUARES: u64 = 81;

impl Step {
    /// Hard.
    pub const TOP: Self = Self(LADDER.len() as u8);

    /// Every step, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=Self::TOP.0).map(Self)
    }

    /// The step that a level is.
    pub const fn of_level(level: Level) -> Self {
        match level {
            Level::Easy => Self(6),
            Level::Medium => Self(10),
            Level::Hard => Self::TOP,
        }
    }

    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The level that this step is, if it is one.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| Self::from(level) == self)
    }

    /// The level that is fewest steps away.
    pub fn nearest_level(self) -> Level {
        let distance = |&level: &Level| Self::from(level).0.abs_diff(self.0);
        Level::ALL.into_iter().min_by_key(distance).unwrap_or(Level::Easy)
    }

    /// The next stronger step.
    pub fn above(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    /// The next weaker step.
    pub fn below(self) -> Option<Self> {
        Self::try_from(self.0 - 1).ok()
    }

    /// Whether it plays by Hard's search, which uses a hash table and the game's net.
    pub fn searches(self) -> bool {
        self > Level::Medium.into()
    }

    pub(crate) fn player(self, position: &Position, seed: u64) -> Player {
        // The players draw from the seed itself, and this choice must not follow theirs.
        let either = |percent, better, worse| {
            if SeededRng::new(position, !seed).chance(percent) { better } else { worse }
        };
        let squares = u64::from(position.board().size()).pow(2);
        let limited = |nodes: u64| Player::Limited(nodes * squares / SQUARES);
        match LADDER[usize::from(self.0 - 1)][position.to_move() as usize] {
            Skill::Easy(percent) => either(percent, Player::Easy, Player::Beginner),
            Skill::Medium(percent) => either(percent, Player::Medium, Player::Easy),
            Skill::Search(percent) => either(percent, limited(FEWEST_NODES), Player::Medium),
            Skill::Nodes(nodes) => limited(nodes),
            Skill::Hard => Player::Hard,
        }
    }
}

impl From<Level> for Step {
    fn from(level: Level) -> Self {
        Self::of_level(level)
    }
}

impl TryFrom<u8> for Step {
    type Error = StepError;

    fn try_from(number: u8) -> Result<Self, StepError> {
        (1..=Self::TOP.0).contains(&number).then_some(Self(number)).ok_or(StepError)
    }
}

impl From<Step> for u8 {
    fn from(step: Step) -> Self {
        step.0
    }
}

/// As `step-3`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "step-{}", self.0)
    }
}

impl FromStr for Step {
    type Err = StepError;

    fn from_str(text: &str) -> Result<Self, StepError> {
        Self::all().find(|step| step.to_string() == text).ok_or(StepError)
    }
}
