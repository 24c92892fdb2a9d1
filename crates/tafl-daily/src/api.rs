//! The bodies of the leaderboard's requests and answers. The server's `openapi.json` describes
//! every field.
#![expect(missing_docs, reason = "`openapi.json` is their documentation")]

use serde::{Deserialize, Serialize};
use tafl_rules::Move;

use crate::{Daily, Ending, Name};

/// A leaderboard lists this many entries.
pub const TOP: usize = 100;

/// A finished game. It has no score, which only the server works out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Submission {
    pub generation: u32,
    pub name: Name,
    pub moves: Vec<Move>,
    #[serde(default)]
    pub resigned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaderboard {
    pub date: Daily,
    pub number: u32,
    pub closed: bool,
    pub players: u64,
    pub top: Vec<Entry>,
    pub you: Option<Entry>,
    pub spread: Vec<Share>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub rank: u64,
    pub name: String,
    pub score: u32,
    pub result: Ending,
    pub resigned: bool,
    pub hidden: bool,
    pub moves: Option<Vec<Move>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub score: u32,
    pub players: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub code: String,
    pub message: String,
}
