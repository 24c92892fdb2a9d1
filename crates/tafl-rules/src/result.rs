//! How a game ended, on the board or off it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Outcome, Reason, Side};

/// An ending that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Declaration {
    /// This side gave up.
    Resignation(Side),
    /// This side ran out of time.
    Timeout(Side),
    /// The players agreed on a draw.
    AgreedDraw,
    /// A record says that this side won, and not how.
    Win(Side),
}

/// How a game ended. It can say more than an [`Outcome`] can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameResult {
    /// By a rule.
    Ruled(Outcome),
    /// By the players or their clocks.
    Declared(Declaration),
}

impl GameResult {
    /// Who won; `None` is a draw.
    pub fn winner(self) -> Option<Side> {
        use Declaration::*;
        match self {
            Self::Ruled(outcome) => outcome.winner,
            Self::Declared(Resignation(loser) | Timeout(loser)) => Some(!loser),
            Self::Declared(AgreedDraw) => None,
            Self::Declared(Win(winner)) => Some(winner),
        }
    }

    /// A [`Reason`]'s word, `timeout` or `agreement`. `None` if the reason is not known.
    pub fn reason(self) -> Option<String> {
        Some(match self {
            Self::Ruled(outcome) => outcome.reason.to_string(),
            Self::Declared(Declaration::Resignation(_)) => Reason::Resignation.to_string(),
            Self::Declared(Declaration::Timeout(_)) => "timeout".to_owned(),
            Self::Declared(Declaration::AgreedDraw) => "agreement".to_owned(),
            Self::Declared(Declaration::Win(_)) => return None,
        })
    }
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        match (outcome.reason, outcome.winner) {
            (Reason::Resignation, Some(winner)) => {
                Self::Declared(Declaration::Resignation(!winner))
            }
            _ => Self::Ruled(outcome),
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(side) => write!(f, "the {side} win"),
            None => write!(f, "a draw"),
        }?;
        self.reason().map_or(Ok(()), |reason| write!(f, " ({reason})"))
    }
}
