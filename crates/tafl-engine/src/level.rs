use serde::{Deserialize, Serialize};

use crate::Budget;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Sees its own move and the answer to it, and overlooks whatever lies deeper.
    Easy,
    /// Sees three plies, and follows captures and king runs beyond them.
    Medium,
    /// Searches as deep as a second allows.
    Hard,
}

/// What a level means to the search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) max_depth: i32,
    /// Whether captures and king runs are followed past the last ply.
    pub(crate) quiescence: bool,
    /// Whether unpromising moves are searched less deeply.
    pub(crate) reductions: bool,
    /// A move up to this much worse than the best may be chosen.
    pub(crate) slack: i32,
    pub(crate) table_bits: u32,
    pub(crate) budget: Budget,
}

/// For this many plies even Hard allows some slack, so that its games differ.
const OPENING_PLIES: usize = 6;

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level's name, for people.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    pub(crate) fn style(self, plies: usize) -> Style {
        // A node budget keeps the two lower levels the same on every machine.
        let shallow = Style {
            max_depth: 3,
            quiescence: true,
            reductions: false,
            slack: 25,
            table_bits: 14,
            budget: Budget::Nodes(300_000),
        };
        match self {
            Self::Easy => Style { max_depth: 2, quiescence: false, slack: 150, ..shallow },
            Self::Medium => shallow,
            Self::Hard => Style {
                max_depth: 48,
                quiescence: true,
                reductions: true,
                slack: if plies < OPENING_PLIES { 20 } else { 0 },
                table_bits: 20,
                budget: Budget::Millis(1000),
            },
        }
    }
}
