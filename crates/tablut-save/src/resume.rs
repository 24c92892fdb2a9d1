use chrono::{DateTime, Utc};
use tablut_text::t;

use crate::{CurrentGame, Identity, Progress, SavedGame, Settings, Store, Stored};

/// What the last run left.
#[derive(Debug, Default)]
pub struct Resumed {
    pub settings: Settings,
    pub game: Option<SavedGame>,
    /// As [`CurrentGame::free`].
    pub free: Option<String>,
    pub identity: Option<Identity>,
    pub progress: Progress,
    /// What the player should be told.
    pub notices: Vec<String>,
    /// Records that could be neither read nor set aside, and so must not be written.
    pub protected: Vec<String>,
}

impl Resumed {
    pub async fn from_store(store: &impl Store, now: DateTime<Utc>) -> Self {
        let mut resumed = Self::default();
        resumed.settings = resumed.load(store, Settings::KEY, now).await.unwrap_or_default();
        resumed.identity = resumed.load(store, Identity::KEY, now).await;
        resumed.progress = resumed.load(store, Progress::KEY, now).await.unwrap_or_default();
        let current_game: CurrentGame =
            resumed.load(store, CurrentGame::KEY, now).await.unwrap_or_default();
        resumed.free = current_game.free;
        if let Some(key) = current_game.game {
            resumed.game = resumed.load(store, &key, now).await;
        }
        resumed.notices.dedup();
        resumed
    }

    async fn load<T: Stored>(
        &mut self,
        store: &impl Store,
        key: &str,
        now: DateTime<Utc>,
    ) -> Option<T> {
        let error = match store.read(key).await {
            Ok(bytes) => match T::decode(&bytes?) {
                Ok(record) => return Some(record),
                Err(error) => error,
            },
            Err(cause) => {
                self.protected.push(key.to_owned());
                self.notices.push(t!("storage-unreadable", cause));
                return None;
            }
        };
        let aside = format!("set-aside-{}-{key}", now.timestamp_millis());
        let moved = store.rename(key, &aside).await.is_ok();
        if !moved {
            self.protected.push(key.to_owned());
        }
        self.notices.push(t!("record-unreadable", record = key, cause = error.to_string(), moved));
        None
    }
}
