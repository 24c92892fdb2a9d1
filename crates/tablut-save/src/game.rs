use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use tafl_daily::Daily;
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

    pub fn two_players(self) -> Self {
        Self { computer: None, ..self }
    }

    pub fn swapped(self) -> Self {
        Self { computer: self.computer.map(|side| !side), ..self }
    }
}

/// Marks a game against a Daily's opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyTag {
    pub daily: Daily,
    /// It is the first attempt, made on the day. Any other is practice.
    pub counted: bool,
}

/// One game, finished or not.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredGame", into = "StoredGame")]
pub struct SavedGame {
    pub started: DateTime<Utc>,
    /// Tells games apart, and seeds the computer's choices.
    pub seed: u32,
    pub matchup: Matchup,
    pub daily: Option<DailyTag>,
    pub game: Game,
    /// Moves were taken back, or the game went on from the middle of another.
    pub used_undo: bool,
    /// The engine was asked for a hint, or shown the game while it was under way.
    pub used_hint: bool,
    /// It is no game between players, but a tree of moves on the analysis board.
    pub analysis: bool,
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
        Self {
            started,
            seed,
            matchup,
            daily: None,
            game,
            used_undo: false,
            used_hint: false,
            analysis: false,
            imported: false,
            tags,
            comments,
        }
    }

    pub fn of_daily(started: DateTime<Utc>, seed: u32, tag: DailyTag) -> Self {
        let matchup = Matchup { computer: Some(!tag.daily.side()), level: Level::Medium };
        Self {
            daily: Some(tag),
            ..Self::new(started, seed, matchup, Game::from(Daily::start()).into())
        }
    }

    /// The Daily of which this is the attempt that counts.
    pub fn counted_daily(&self) -> Option<Daily> {
        self.daily.filter(|tag| tag.counted).map(|tag| tag.daily)
    }

    /// Whether it is an attempt that counts and has yet to end, and so may have no help.
    pub fn is_at_stake(&self) -> bool {
        self.counted_daily().is_some() && self.game.outcome().is_none()
    }

    /// Whether it has been played, here or elsewhere, and is not under way.
    pub fn is_reviewable(&self) -> bool {
        self.game.position().plies() > 0 && (self.game.outcome().is_some() || self.imported)
    }

    /// Whether nothing of another state of this game would be lost if this one replaced it.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.game, &other.game);
        let has_same_end =
            (ours.current_node(), ours.outcome()) == (theirs.current_node(), theirs.outcome());
        ours.nodes().starts_with(theirs.nodes()) && (theirs.outcome().is_none() || has_same_end)
    }

    /// Grows as a game goes on, since a move that is taken back stays in its tree.
    pub(crate) fn progress(&self) -> (bool, usize) {
        (self.game.outcome().is_some(), self.game.nodes().len())
    }

    /// The game as other programs read it. One that was played here is given its date and players.
    pub fn export(&self) -> tafl_rules::Record {
        let mut tags = self.tags.clone();
        if !self.imported && !self.analysis {
            tags.extend(
                self.daily.map(|tag| {
                    ("event".to_owned(), format!("Tablut Daily #{}", tag.daily.number()))
                }),
            );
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<DailyTag>,
    start: Position,
    /// Each move with the number of the one before it, counting from 1; 0 is the start.
    moves: Vec<(usize, Move)>,
    current: usize,
    resigned: Option<Side>,
    used_undo: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    used_hint: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    analysis: bool,
    imported: bool,
    tags: Vec<(String, String)>,
    comments: BTreeMap<usize, String>,
}

impl From<SavedGame> for StoredGame {
    fn from(saved: SavedGame) -> Self {
        let SavedGame {
            started,
            seed,
            matchup,
            daily,
            game,
            used_undo,
            used_hint,
            analysis,
            imported,
            tags,
            comments,
        } = saved;
        Self {
            started,
            seed,
            matchup,
            daily,
            start: game.position().rewound_to(0),
            moves: game.nodes().to_vec(),
            current: game.current_node(),
            resigned: game.resigned(),
            used_undo,
            used_hint,
            analysis,
            imported,
            tags,
            comments,
        }
    }
}

impl TryFrom<StoredGame> for SavedGame {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        let StoredGame {
            started,
            seed,
            matchup,
            daily,
            used_undo,
            used_hint,
            analysis,
            imported,
            tags,
            comments,
            ..
        } = stored;
        let mut game = Game::from_tree(&stored.start, &stored.moves, stored.current)?;
        stored.resigned.map_or(Ok(()), |side| game.resign(side))?;
        Ok(Self {
            started,
            seed,
            matchup,
            daily,
            game,
            used_undo,
            used_hint,
            analysis,
            imported,
            tags,
            comments,
        })
    }
}

/// Names the game to resume, so that a start reads one game however many are stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InHand {
    /// A [`SavedGame`]'s key, or `None` for a game in which nothing has happened yet.
    #[serde(deserialize_with = "game_key")]
    pub game: Option<String>,
    /// The game to go back to from a Daily.
    #[serde(default, deserialize_with = "game_key", skip_serializing_if = "Option::is_none")]
    pub free: Option<String>,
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
