//! Saves the game in hand and the settings whenever they change, and reads records back.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use bevy::{
    prelude::*,
    tasks::{ConditionalSendFuture, IoTaskPool, Task, futures::check_ready},
};
use tablut_save::{Attempt, InHand, SavedGame, Settings, Stored};

use crate::{
    frame::{Awake, Step},
    narration::Notices,
    platform::{Storage, Store},
    play::{GameInHand, Mode},
    preferences::Preferences,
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
    /// The key of the last game in hand that was no Daily.
    pub free_game: Option<String>,
    /// Keys of records that could not be read, and might hold something precious.
    protected: Vec<String>,
    warned: bool,
    rivals: Arc<Mutex<VecDeque<Rival>>>,
}

/// A record as another window or tab has saved it.
pub enum Rival {
    Game(SavedGame),
    Attempt(Attempt),
}

impl Saver {
    pub fn new(storage: Storage, protected: Vec<String>, free_game: Option<String>) -> Self {
        // Whoever has protected records has been told about the store already.
        Self { storage, free_game, warned: !protected.is_empty(), protected, rivals: default() }
    }

    /// Whether the game in hand may exist nowhere else.
    pub fn has_failed(&self) -> bool {
        self.warned
    }

    pub fn write(&self, record: &impl Stored) {
        if let Some((key, text)) = self.encode(record) {
            self.storage.write(key, text);
        }
    }

    /// Leaves the stored game, as a [`Rival`], if another window has put moves in it that this lacks.
    fn write_game(&self, game: &SavedGame) {
        self.write_including(game, SavedGame::includes, Rival::Game);
    }

    /// As [`Self::write_game`].
    pub fn write_attempt(&self, attempt: &Attempt) {
        self.write_including(attempt, Attempt::includes, Rival::Attempt);
    }

    /// The next record that a write has left as another window had it.
    pub fn take_rival(&self) -> Option<Rival> {
        self.rivals.lock().ok()?.pop_front()
    }

    fn write_including<R: Stored + Clone + Send + 'static>(
        &self,
        record: &R,
        includes: fn(&R, &R) -> bool,
        rival: fn(R) -> Rival,
    ) {
        let Some((key, text)) = self.encode(record) else { return };
        let (ours, rivals) = (record.clone(), self.rivals.clone());
        self.storage.write_if(key, text, move |stored| match R::decode(stored) {
            Ok(theirs) if !includes(&ours, &theirs) => {
                if let Ok(mut rivals) = rivals.lock() {
                    rivals.push_back(rival(theirs));
                }
                false
            }
            _ => true,
        });
    }

    fn encode(&self, record: &impl Stored) -> Option<(String, String)> {
        let key = Some(record.key()).filter(|key| !self.protected.contains(key))?;
        Some((key, record.encode().expect("a record has only strings and numbers as keys")))
    }
}

/// A question to the store, answered in the background once every earlier write is in it.
pub struct Reading<T>(Option<Task<Result<T, String>>>);

impl<T> Default for Reading<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Reading<T> {
    pub fn start<F>(&mut self, saver: &Saver, read: impl FnOnce(Store) -> F + Send + 'static)
    where
        F: ConditionalSendFuture<Output = Result<T, String>>,
    {
        let store = saver.storage.caught_up();
        self.0 = Some(IoTaskPool::get().spawn(async move { read(store.await?).await }));
    }

    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    pub fn poll(&mut self, awake: &mut Awake) -> Option<Result<T, String>> {
        let task = self.0.as_mut()?;
        awake.stay();
        check_ready(task).inspect(|_| self.0 = None)
    }
}

/// The next start resumes the player's own game, even if a study has the board now.
fn save_game(
    game: Res<GameInHand>,
    mut saver: ResMut<Saver>,
    mut written: Local<Option<(u64, bool)>>,
) {
    let own = game.own();
    let (key, is_daily) = (|| game.is_begun().then(|| own.key()), own.daily.is_some());
    if game.is_changed() && !is_daily {
        saver.free_game = key();
    }
    let before = written.replace((game.revision(), game.is_study()));
    let (revision, was_aside) = before.unwrap_or_default();
    if revision == game.revision() {
        return;
    }
    if *game.mode() == (Mode::Analysis { has_grown: true }) {
        saver.write_game(game.on_board());
    }
    if was_aside && game.is_study() {
        return;
    }
    // The game goes first, so that what names it never names nothing.
    if game.is_begun() {
        saver.write_game(own);
    }
    saver.write(&InHand { game: key(), free: saver.free_game.clone().filter(|_| is_daily) });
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
