use serde::{Deserialize, Serialize};

use crate::{SavedGame, Stored};

/// Names the game to resume, so that a start reads one game however many are stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CurrentGame {
    /// A [`SavedGame`]'s key, or `None` for a game in which nothing has happened yet.
    #[serde(deserialize_with = "game_key")]
    pub game: Option<String>,
    /// The game to go back to from a Daily.
    #[serde(default, deserialize_with = "game_key", skip_serializing_if = "Option::is_none")]
    pub free: Option<String>,
}

impl CurrentGame {
    pub const KEY: &str = "in-hand";
}

impl Stored for CurrentGame {
    const VERSION: u32 = 1;
    const KEY_PREFIX: &str = Self::KEY;

    /// The game to resume is that of the window that was played in last.
    fn merge_onto(self, _: Option<&Self>, _: Self) -> Self {
        self
    }

    fn is_valuable(&self) -> bool {
        false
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
