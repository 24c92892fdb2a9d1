use std::collections::BTreeMap;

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
    /// Moves were taken back, or the game went on from the middle of another.
    pub used_undo: bool,
    /// It came from a file, the clipboard or a link, and was not played here.
    pub imported: bool,
    /// As in a [`tafl_rules::Record`].
    pub tags: Vec<(String, String)>,
    pub comments: BTreeMap<usize, String>,
}

impl SavedGame {
    pub fn new(
        started: DateTime<Utc>,
        seed: u32,
        matchup: Matchup,
        record: tafl_rules::Record,
    ) -> Self {
        let tafl_rules::Record { game, tags, comments } = record;
        Self { started, seed, matchup, game, used_undo: false, imported: false, tags, comments }
    }

    /// The game as other programs read it. One that was played here is given its date and players.
    pub fn export(&self) -> tafl_rules::Record {
        let mut tags = self.tags.clone();
        if !self.imported {
            tags.push(("date".to_owned(), self.started.format("%Y.%m.%d").to_string()));
            for side in Side::ALL {
                let computer = format!("Computer ({})", self.matchup.level.name());
                tags.push((
                    side.to_string(),
                    if self.matchup.is_human(side) { "Player".to_owned() } else { computer },
                ));
            }
        }
        tafl_rules::Record { game: self.game.clone(), tags, comments: self.comments.clone() }
    }

    pub fn file_name(&self) -> String {
        format!(
            "{}-{}.otg",
            self.game.position().variant().id(),
            self.started.format("%Y-%m-%d-%H%M%S")
        )
    }

    pub(crate) const KEY_PREFIX: &str = "game-";
}

impl Record for SavedGame {
    const VERSION: u32 = 1;

    fn key(&self) -> String {
        format!("{}{}-{:08x}", Self::KEY_PREFIX, self.started.timestamp_millis(), self.seed)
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
    imported: bool,
    tags: Vec<(String, String)>,
    comments: BTreeMap<usize, String>,
}

impl From<SavedGame> for StoredGame {
    fn from(saved: SavedGame) -> Self {
        let SavedGame { started, seed, matchup, game, used_undo, imported, tags, comments } = saved;
        Self {
            started,
            seed,
            matchup,
            start: game.position().rewound_to(0),
            moves: game.nodes().to_vec(),
            current: game.current_node(),
            resigned: game.resigned(),
            used_undo,
            imported,
            tags,
            comments,
        }
    }
}

impl TryFrom<StoredGame> for SavedGame {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        let StoredGame { started, seed, matchup, used_undo, imported, tags, comments, .. } = stored;
        let mut game = Game::from_tree(&stored.start, &stored.moves, stored.current)?;
        stored.resigned.map_or(Ok(()), |side| game.resign(side))?;
        Ok(Self { started, seed, matchup, game, used_undo, imported, tags, comments })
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
