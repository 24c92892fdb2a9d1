//! The bodies of the leaderboard's requests and answers. Their comments are part of the server's
//! OpenAPI description.
#![expect(missing_docs, reason = "the other names say it")]

use serde::{Deserialize, Serialize};
use tafl_rules::Move;

use crate::{Daily, Ending, Name};

/// A leaderboard lists this many entries.
pub const TOP: usize = 100;

/// A finished game. It has no score, which only the server works out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Submission {
    /// The generation of the opponent that the game played.
    pub generation: u32,
    pub name: Name,
    /// Both sides' moves, such as `e3-h3`.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>, max_items = 160))]
    pub moves: Vec<Move>,
    /// The player resigned after the last move.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(default = false))]
    pub resigned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Leaderboard {
    #[cfg_attr(feature = "openapi", schema(value_type = String, format = Date))]
    pub date: Daily,
    pub number: u32,
    /// True from 03:00 UTC on the day after.
    pub closed: bool,
    pub players: u64,
    /// Best first, and among equals the earliest.
    #[cfg_attr(feature = "openapi", schema(max_items = 100))]
    pub top: Vec<Entry>,
    #[cfg_attr(feature = "openapi", schema(required))]
    pub you: Option<Entry>,
    /// How many players have each score, best first.
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub spread: Vec<Share>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Entry {
    /// Names the entry, for the operator. It differs from day to day.
    pub id: String,
    /// 1 more than the number of better scores, so equal scores share it.
    pub rank: u64,
    #[cfg_attr(feature = "openapi", schema(value_type = Name))]
    pub name: String,
    pub score: u32,
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub result: Ending,
    pub resigned: bool,
    /// The operator has hidden it, and only its player sees it.
    pub hidden: bool,
    /// Null until the day has closed.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Vec<String>>, max_items = 160, required))]
    pub moves: Option<Vec<Move>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Share {
    pub score: u32,
    pub players: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Problem {
    /// For programs.
    pub code: String,
    /// For people.
    pub message: String,
}
