use serde::{Deserialize, Serialize};
use tafl_rules::{Move, Position};

use crate::{Level, Step};

/// A question for the engine. It serialises, so that it can be sent to a Web Worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    /// The position, with the history that repetition and the move limit depend on.
    pub position: Position,
    /// How well to play.
    pub level: Level,
    /// A step of the ladder, which plays in place of the level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<Step>,
    /// Decides between moves that are about as good as each other.
    pub seed: u64,
    /// How long Hard thinks.
    pub budget: Budget,
    /// How many of its best moves Hard reports.
    pub lines: usize,
    /// Hard plays from the opening [`Book`](crate::Book) while it can, at depth 0 and with one line.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub use_book: bool,
}

/// When a search must stop. However small, there is always a move to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Budget {
    /// After this many milliseconds.
    Millis(u64),
    /// After this many positions, on one thread. A new engine then always gives the same reply.
    Nodes(u64),
    /// Once this many plies have been searched, on one thread.
    Depth(u32),
}

/// The engine's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reply {
    /// The move to play.
    #[serde(rename = "move")]
    pub best: Move,
    /// The outlook for the side to move, of which 0 is even. A forced win in `n` plies is
    /// `30000 − n`, and a forced loss is the negative of that.
    pub score: i32,
    /// The plies searched.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The line that the engine expects, starting with its move.
    pub pv: Vec<Move>,
    /// The next best moves, best first, if more than one line was asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<Line>,
}

/// A move and the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// As [`Reply::score`].
    pub score: i32,
    /// The moves.
    pub pv: Vec<Move>,
}

impl Request {
    /// A request for one move, with a second for Hard to think.
    pub fn new(position: Position, level: Level, seed: u64) -> Self {
        let budget = Budget::Millis(1000);
        Self { position, level, step: None, seed, budget, lines: 1, use_book: false }
    }

    /// As [`Self::new`], for a step of the ladder.
    pub fn at_step(position: Position, step: Step, seed: u64) -> Self {
        let request = Self::new(position, step.nearest_level(), seed);
        Self { step: step.level().is_none().then_some(step), ..request }
    }

    /// The step that is to answer, whether it was named as a step or as a level.
    pub fn player(&self) -> Step {
        self.step.unwrap_or(self.level.into())
    }
}

impl Reply {
    /// The best line, and then the alternatives.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        let best = Line { score: self.score, pv: self.pv.clone() };
        std::iter::once(best).chain(self.alternatives.iter().cloned())
    }

    pub(crate) fn new(Line { score, pv }: Line, depth: u32, nodes: u64) -> Self {
        Self { best: pv[0], score, depth, nodes, pv, alternatives: Vec::new() }
    }
}
