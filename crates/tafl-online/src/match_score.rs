//! A match is two games with sides swapped. If each player wins one, the faster win takes it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use tafl_rules::Side;

use crate::Terms;

/// How one game of a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Leg {
    /// Null for a draw.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub winner: Option<Side>,
    /// How many moves the winner made.
    pub moves: usize,
}

impl Leg {
    pub(crate) fn new(winner: Option<Side>, plies: usize, terms: &Terms) -> Self {
        let began = winner == Some(terms.variant.rules().first);
        Self { winner, moves: (plies + usize::from(began)) / 2 }
    }
}

/// The sides are those of the second game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MatchScore {
    OnPoints(Side),
    ByFasterWin(Side),
    Drawn,
}

impl MatchScore {
    pub fn of(first: Leg, second: Leg) -> Self {
        match (first.winner.map(|side| !side), second.winner) {
            (None, None) => Self::Drawn,
            (Some(one), Some(other)) if one != other => match second.moves.cmp(&first.moves) {
                Ordering::Greater => Self::ByFasterWin(one),
                Ordering::Less => Self::ByFasterWin(other),
                Ordering::Equal => Self::Drawn,
            },
            (Some(side), _) | (_, Some(side)) => Self::OnPoints(side),
        }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::OnPoints(side) | Self::ByFasterWin(side) => Some(side),
            Self::Drawn => None,
        }
    }
}
