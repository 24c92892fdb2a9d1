//! Finds the library's copy of a game that has been imported before.

use std::collections::HashMap;

use crate::{SavedGame, Store, Stored};

/// The library's keys by their seeds. An import's seed comes from its last position, so only the few
/// games that end alike have to be read.
#[derive(Default)]
pub struct ImportIndex {
    unread: HashMap<u32, Vec<String>>,
    /// The key of each import that has been read or added, by its record.
    known: HashMap<String, String>,
}

impl ImportIndex {
    /// A library that cannot be read counts as empty.
    pub async fn load(store: &impl Store) -> Self {
        let mut index = Self::default();
        for key in store.keys().await.unwrap_or_default() {
            let seed =
                key.strip_prefix(SavedGame::KEY_PREFIX).and_then(|rest| rest.rsplit_once('-'));
            if let Some(seed) = seed.and_then(|(_, digits)| u32::from_str_radix(digits, 16).ok()) {
                index.unread.entry(seed).or_default().push(key);
            }
        }
        index
    }

    /// The key of the same game, if the library has it. Otherwise the game is taken to be saved next.
    pub async fn find_or_add(&mut self, store: &impl Store, saved: &SavedGame) -> Option<String> {
        for key in self.unread.remove(&saved.seed).unwrap_or_default() {
            if let Ok(Some(stored)) = SavedGame::find(store, &key).await
                && stored.imported
            {
                self.known.insert(stored.export().to_string(), key);
            }
        }
        let text = saved.export().to_string();
        let found = self.known.get(&text).cloned();
        self.known.entry(text).or_insert_with(|| saved.key());
        found
    }

    /// The library's copy of one game, or else that game.
    pub async fn stored_copy(store: &impl Store, saved: SavedGame) -> SavedGame {
        let Some(key) = Self::load(store).await.find_or_add(store, &saved).await else {
            return saved;
        };
        SavedGame::find(store, &key).await.ok().flatten().unwrap_or(saved)
    }
}
