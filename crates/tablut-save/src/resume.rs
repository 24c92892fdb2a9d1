use chrono::{DateTime, Utc};
use futures_util::future::join4;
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
        // A browser takes as long to answer one read as to answer several.
        let read = async |key| (key, store.read(key).await);
        let (settings, identity, progress, current_game) = join4(
            read(Settings::KEY),
            read(Identity::KEY),
            read(Progress::KEY),
            read(CurrentGame::KEY),
        )
        .await;
        let mut resumed = Self::default();
        resumed.settings = resumed.decode(store, settings, now).await.unwrap_or_default();
        resumed.identity = resumed.decode(store, identity, now).await;
        resumed.progress = resumed.decode(store, progress, now).await.unwrap_or_default();
        let current_game: CurrentGame =
            resumed.decode(store, current_game, now).await.unwrap_or_default();
        resumed.free = current_game.free;
        if let Some(key) = current_game.game {
            resumed.game = resumed.decode(store, (&key, store.read(&key).await), now).await;
        }
        resumed.notices.dedup();
        resumed
    }

    /// Sets the record aside if it is damaged.
    async fn decode<T: Stored>(
        &mut self,
        store: &impl Store,
        (key, read): (&str, Result<Option<Vec<u8>>, String>),
        now: DateTime<Utc>,
    ) -> Option<T> {
        let error = match read {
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
