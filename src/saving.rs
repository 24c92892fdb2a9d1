//! Saves the game in hand and the settings whenever they change, and reads records back.

use std::collections::{BTreeMap, VecDeque};

use bevy::{
    prelude::*,
    tasks::{ConditionalSendFuture, IoTaskPool, Task, futures::check_ready},
};
use tablut_save::{Change, InHand, Settings, Stored};

use crate::{
    dialog::Reporter,
    frame::{Awake, Step},
    platform::{Receipt, Storage, Store},
    play::{GameInHand, Mode},
    preferences::Preferences,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Merged>()
        .add_systems(Update, read_receipts.in_set(Step::Input))
        .add_systems(Update, (save_game, save_settings).chain().in_set(Step::Report));
}

#[derive(Resource)]
pub struct Saver {
    pub storage: Storage,
    /// The key of the last game in hand that was no Daily.
    pub free_game: Option<String>,
    /// Keys of records that could not be read, and might hold something precious.
    protected: Vec<String>,
    /// By key, the first of the changes that have failed since a record was last saved.
    unsaved: BTreeMap<String, Change>,
    /// The player has been told of a failure, and nothing that failed has been saved since.
    has_warned: bool,
    has_asked_to_persist: bool,
    /// Noted in `unsaved`, but not yet acted on.
    receipts: VecDeque<Receipt>,
}

/// A record was saved together with what another window had done to it.
#[derive(Message)]
pub struct Merged {
    change: Change,
    stored: String,
}

impl Merged {
    /// The record as it was sent and as it is stored, if it is of this kind.
    pub fn of<R: Stored>(&self) -> Option<(R, R)> {
        let decode = |text: &str| R::decode(text.as_bytes()).ok();
        self.change.key().starts_with(R::KEY_PREFIX).then_some(())?;
        decode(self.change.text()).zip(decode(&self.stored))
    }
}

impl Saver {
    pub fn new(storage: Storage, protected: Vec<String>, free_game: Option<String>) -> Self {
        Self {
            storage,
            free_game,
            // Whoever has protected records has been told about the store already.
            has_warned: !protected.is_empty(),
            protected,
            unsaved: default(),
            has_asked_to_persist: false,
            receipts: default(),
        }
    }

    /// Whether something may exist nowhere but in this window.
    pub fn has_failed(&self) -> bool {
        !self.protected.is_empty() || !self.unsaved.is_empty()
    }

    /// `base` is the record before this change, where that is needed to merge it with another window's.
    pub fn save<R: Stored>(&mut self, base: Option<&R>, record: &R) {
        self.apply(Change::new(base, record), record.is_valuable());
    }

    pub fn apply(&mut self, change: Change, is_valuable: bool) {
        if is_valuable && !std::mem::replace(&mut self.has_asked_to_persist, true) {
            self.storage.ask_to_persist();
        }
        if !self.protected.iter().any(|key| key == change.key()) {
            let failed = self.unsaved.get(change.key());
            self.storage.save(change.after(failed));
        }
    }

    /// Brings [`Self::has_failed`] up to date.
    pub fn collect_receipts(&mut self) {
        while let Some(receipt) = self.storage.take_receipt() {
            match &receipt {
                Receipt::Save(change, Ok(_)) => {
                    self.has_warned &= self.unsaved.remove(change.key()).is_none()
                }
                Receipt::Save(change, Err(_)) => {
                    self.unsaved.entry(change.key().to_owned()).or_insert_with(|| change.clone());
                }
                Receipt::Removal(_) => {}
            }
            self.receipts.push_back(receipt);
        }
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
        saver.save(None, game.on_board());
    }
    if was_aside && game.is_study() {
        return;
    }
    // The game goes first, so that what names it never names nothing.
    if game.is_begun() {
        saver.save(None, own);
    }
    let free = saver.free_game.clone().filter(|_| is_daily);
    saver.save(None, &InHand { game: key(), free });
}

fn save_settings(
    preferences: Res<Preferences>,
    mut saver: ResMut<Saver>,
    mut saved: Local<Option<Settings>>,
) {
    if let Some(before) = saved.replace(preferences.0.clone()).filter(|it| *it != preferences.0) {
        saver.save(Some(&before), &preferences.0);
    }
}

fn read_receipts(
    mut saver: ResMut<Saver>,
    mut merges: MessageWriter<Merged>,
    mut screen: Reporter,
) {
    saver.collect_receipts();
    while let Some(receipt) = saver.receipts.pop_front() {
        match receipt {
            Receipt::Save(change, Ok(stored)) if stored != change.text() => {
                merges.write(Merged { change, stored });
                screen.awake.stay();
            }
            Receipt::Save(_, Err(cause)) if !std::mem::replace(&mut saver.has_warned, true) => {
                screen.notices.push_back(format!(
                    "Saving failed ({cause}). You can play on, but the game may not be here next time."
                ));
                screen.awake.stay();
            }
            Receipt::Removal(Err(cause)) => {
                screen.report(format!("The game cannot be deleted: {cause}."))
            }
            Receipt::Save(..) | Receipt::Removal(Ok(())) => {}
        }
    }
}
