use chrono::{DateTime, Utc};

use crate::{Identity, InHand, Progress, SavedGame, Settings, Store, Stored};

/// What the last run left.
#[derive(Debug, Default)]
pub struct Resumed {
    pub settings: Settings,
    pub game: Option<SavedGame>,
    /// As [`InHand::free`].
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
        resumed.settings =
            resumed.load(store, Settings::KEY, "settings", now).await.unwrap_or_default();
        resumed.identity = resumed.load(store, Identity::KEY, "name on the leaderboard", now).await;
        resumed.progress = resumed
            .load(store, Progress::KEY, "lessons and puzzles", now)
            .await
            .unwrap_or_default();
        let in_hand: InHand =
            resumed.load(store, InHand::KEY, "game", now).await.unwrap_or_default();
        resumed.free = in_hand.free;
        if let Some(key) = in_hand.game {
            resumed.game = resumed.load(store, &key, "game", now).await;
        }
        resumed.notices.dedup();
        resumed
    }

    async fn load<T: Stored>(
        &mut self,
        store: &impl Store,
        key: &str,
        what: &str,
        now: DateTime<Utc>,
    ) -> Option<T> {
        let fault = match store.read(key).await {
            Ok(bytes) => match T::decode(&bytes?) {
                Ok(record) => return Some(record),
                Err(fault) => fault,
            },
            Err(cause) => {
                self.protected.push(key.to_owned());
                self.notices.push(format!(
                    "Storage cannot be read ({cause}). You can play, but the game may not be here next time."
                ));
                return None;
            }
        };
        let aside = format!("set-aside-{}-{key}", now.timestamp_millis());
        let fate = match store.rename(key, &aside).await {
            Ok(()) => "It has been set aside, unchanged.",
            Err(_) => {
                self.protected.push(key.to_owned());
                "It will be left as it is."
            }
        };
        self.notices.push(format!("The record of your {what} cannot be opened: {fault}. {fate}"));
        None
    }
}
