//! The one way in which a record is saved: read what is stored, merge, and write.

use serde::{Deserialize, Serialize};
use tafl_coach::Draft;

use crate::{
    Attempt, CurrentGame, Identity, Progress, SavedGame, Settings, Stored, Study, Unreadable,
};

/// A record as one window has changed it. A store applies it while no other window can write.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    version: u32,
    key: String,
    /// The record before the change, as this window knew it.
    base: Option<String>,
    text: String,
}

impl Change {
    const VERSION: u32 = 1;

    pub fn new<R: Stored>(base: Option<&R>, record: &R) -> Self {
        let text = |it: &R| it.encode().expect("a record has only strings and numbers as keys");
        Self { version: Self::VERSION, key: record.key(), base: base.map(text), text: text(record) }
    }

    /// This change together with an earlier one that failed, if there was one.
    pub fn after(self, failed: Option<&Self>) -> Self {
        Self { base: failed.map_or(self.base, |failed| failed.base.clone()), ..self }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// The record after the change.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text to write in place of what is stored. A record from a newer version is never replaced.
    pub fn apply(&self, stored: Option<&[u8]>) -> Result<String, Unreadable> {
        let is_known =
            |bytes| [&self.text].into_iter().chain(&self.base).any(|it| it.as_bytes() == bytes);
        let Some(stored) = stored.filter(|&bytes| !is_known(bytes)) else {
            return Ok(self.text.clone());
        };
        match self.key.as_str() {
            Settings::KEY => self.merge::<Settings>(stored),
            CurrentGame::KEY => self.merge::<CurrentGame>(stored),
            Identity::KEY => self.merge::<Identity>(stored),
            Progress::KEY => self.merge::<Progress>(stored),
            Draft::KEY_PREFIX => self.merge::<Draft>(stored),
            key if key.starts_with(Study::KEY_PREFIX) => self.merge::<Study>(stored),
            key if key.starts_with(Attempt::KEY_PREFIX) => self.merge::<Attempt>(stored),
            _ => self.merge::<SavedGame>(stored),
        }
    }

    fn merge<R: Stored>(&self, stored: &[u8]) -> Result<String, Unreadable> {
        let stored = match R::decode(stored) {
            Ok(stored) => stored,
            Err(Unreadable::Newer) => return Err(Unreadable::Newer),
            Err(_) => return Ok(self.text.clone()),
        };
        let base = self.base.as_ref().map(|text| R::decode(text.as_bytes())).transpose()?;
        Ok(R::decode(self.text.as_bytes())?.merge_onto(base.as_ref(), stored).encode()?)
    }

    /// For a page that closes before its store has answered.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it has only strings and numbers")
    }

    pub fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|change: &Self| change.version == Self::VERSION)
    }
}
