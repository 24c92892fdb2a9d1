//! Saves the game in hand and the settings whenever they change.

use bevy::prelude::*;
use tablut_save::{InHand, Record, Settings};

use crate::{
    frame::Step, narration::Notices, platform::Storage, play::GameInHand, preferences::Preferences,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (save_game, save_settings, warn_of_faults).chain().in_set(Step::Report),
    );
}

#[derive(Resource)]
pub struct Saver {
    pub storage: Storage,
    /// Keys of records that could not be read, and might hold something precious.
    protected: Vec<String>,
    warned: bool,
}

impl Saver {
    pub fn new(storage: Storage, protected: Vec<String>) -> Self {
        // Whoever has protected records has been told about the store already.
        Self { storage, warned: !protected.is_empty(), protected }
    }

    /// Whether the game in hand may exist nowhere else.
    pub fn has_failed(&self) -> bool {
        self.warned
    }

    fn write(&self, record: &impl Record) {
        let key = record.key();
        match record.encode() {
            Ok(_) if self.protected.contains(&key) => {}
            Ok(text) => self.storage.write(key, text),
            Err(error) => error!("{key} cannot be saved: {error}"),
        }
    }
}

fn save_game(game: Res<GameInHand>, saver: Res<Saver>, mut saved_revision: Local<u64>) {
    if std::mem::replace(&mut *saved_revision, game.revision()) == game.revision() {
        return;
    }
    // The game goes first, so that what names it never names nothing.
    if game.is_begun() {
        saver.write(game.saved());
    }
    saver.write(&InHand { game: game.is_begun().then(|| game.saved().key()) });
}

fn save_settings(
    preferences: Res<Preferences>,
    saver: Res<Saver>,
    mut saved: Local<Option<Settings>>,
) {
    if saved.replace(preferences.0.clone()).is_some_and(|before| before != preferences.0) {
        saver.write(&preferences.0);
    }
}

fn warn_of_faults(mut saver: ResMut<Saver>, mut notices: ResMut<Notices>) {
    if let Some(cause) = saver.storage.take_fault()
        && !std::mem::replace(&mut saver.warned, true)
    {
        notices.push_back(format!(
            "Saving failed ({cause}). You can play on, but the game may not be here next time."
        ));
    }
}
