use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use tafl_engine::Level;
use tafl_rules::{Game, Move, Position, Side};

use crate::Record;

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matchup {
    /// The computer's side, or `None` for two players.
    pub computer: Option<Side>,
    pub level: Level,
}

impl Default for Matchup {
    fn default() -> Self {
        Self { computer: Some(Side::Attackers), level: Level::Easy }
    }
}

impl Matchup {
    pub fn is_human(self, side: Side) -> bool {
        self.computer != Some(side)
    }

    pub fn swapped(self) -> Self {
        Self { computer: self.computer.map(|side| !side), ..self }
    }
}

/// One game, finished or not.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredGame", into = "StoredGame")]
pub struct SavedGame {
    pub started: DateTime<Utc>,
    /// Tells games apart, and seeds the computer's choices.
    pub seed: u32,
    pub matchup: Matchup,
    pub game: Game,
    pub used_undo: bool,
}

impl SavedGame {
    pub(crate) const KEY_PREFIX: &str = "game-";
}

impl Record for SavedGame {
    const VERSION: u32 = 1;

    fn key(&self) -> String {
        format!("{}{}-{:08x}", Self::KEY_PREFIX, self.started.timestamp(), self.seed)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    started: DateTime<Utc>,
    seed: u32,
    matchup: Matchup,
    start: Position,
    /// Each move with the number of the one before it, counting from 1; 0 is the start.
    moves: Vec<(usize, Move)>,
    current: usize,
    resigned: Option<Side>,
    used_undo: bool,
}

impl From<SavedGame> for StoredGame {
    fn from(SavedGame { started, seed, matchup, game, used_undo }: SavedGame) -> Self {
        Self {
            started,
            seed,
            matchup,
            start: game.position().rewound_to(0),
            moves: game.nodes().to_vec(),
            current: game.current_node(),
            resigned: game.resigned(),
            used_undo,
        }
    }
}

impl TryFrom<StoredGame> for SavedGame {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        let StoredGame { started, seed, matchup, used_undo, .. } = stored;
        let mut game = Game::from_tree(&stored.start, &stored.moves, stored.current)?;
        stored.resigned.map_or(Ok(()), |side| game.resign(side))?;
        Ok(Self { started, seed, matchup, game, used_undo })
    }
}

/// Names the game to resume, so that a start reads one game however many are stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InHand {
    /// A [`SavedGame`]'s key, or `None` for a game in which nothing has happened yet.
    #[serde(deserialize_with = "game_key")]
    pub game: Option<String>,
}

impl InHand {
    pub const KEY: &str = "in-hand";
}

impl Record for InHand {
    const VERSION: u32 = 1;

    fn key(&self) -> String {
        Self::KEY.to_owned()
    }
}

/// Keys become file names, so a damaged one must not be able to name any other file.
fn game_key<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let is_key = |key: &String| {
        let rest = key.strip_prefix(SavedGame::KEY_PREFIX);
        rest.is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-'))
    };
    let key = Option::deserialize(deserializer)?;
    if key.as_ref().is_none_or(is_key) {
        Ok(key)
    } else {
        Err(serde::de::Error::custom("it names no game"))
    }
}
