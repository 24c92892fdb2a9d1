use std::fmt;

use serde::{Serialize, Serializer};

use crate::{GameResult, Side};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Who won; `None` is a draw.
    pub winner: Option<Side>,
    /// Why.
    pub reason: Reason,
}

/// Why a game ended. Prints and serialises as a word such as `king-captured`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The king was taken.
    KingCaptured,
    /// The king reached his goal.
    Escape,
    /// The king stands in an unbreakable fort on the edge.
    ExitFort,
    /// The attackers enclosed the whole of the king's side.
    Ring,
    /// A position stood for the third time.
    Repetition,
    /// The side to move has no legal move.
    NoMove,
    /// Each side has made all the moves that it may.
    MoveLimit,
    /// A player gave up.
    Resignation,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::KingCaptured => "king-captured",
            Self::Escape => "escape",
            Self::ExitFort => "exit-fort",
            Self::Ring => "ring",
            Self::Repetition => "repetition",
            Self::NoMove => "no-move",
            Self::MoveLimit => "move-limit",
            Self::Resignation => "resignation",
        })
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        GameResult::Ruled(*self).fmt(f)
    }
}
