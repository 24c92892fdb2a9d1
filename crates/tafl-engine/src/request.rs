use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use tafl_rules::{Move, Position};

use crate::{Level, search};

/// A question for the engine. It serialises, so that it can be sent to a Web Worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    /// The position, with the history that repetition and the move limit depend on.
    pub position: Position,
    /// How well to play.
    pub level: Level,
    /// Decides between moves that are about as good as each other.
    pub seed: u64,
    /// Replaces the level's own limit.
    pub budget: Option<Budget>,
}

/// When a search must stop. The first ply is always finished, so that there is a move to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Budget {
    /// After this many milliseconds.
    Millis(u64),
    /// After this many positions. The reply then depends on the request alone.
    Nodes(u64),
}

/// The engine's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reply {
    /// The move to play.
    #[serde(rename = "move")]
    pub best: Move,
    /// The outlook for the side to move. An attacker is worth 100; a forced win in `n` plies is
    /// `30000 − n`, and a forced loss is the negative of that.
    pub score: i32,
    /// The plies searched in full.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The line that the engine expects, starting with its move.
    pub pv: Vec<Move>,
}

impl Request {
    /// A request with the level's own limit.
    pub fn new(position: Position, level: Level, seed: u64) -> Self {
        Self { position, level, seed, budget: None }
    }

    /// Searches until the budget runs out or `stop` is set. `None` means that the game is over.
    pub fn think(&self, stop: &AtomicBool) -> Option<Reply> {
        let mut style = self.level.style(self.position.plies());
        style.budget = self.budget.unwrap_or(style.budget);
        search::run(&self.position, style, self.seed, stop)
    }
}
