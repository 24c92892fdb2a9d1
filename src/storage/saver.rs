//! Writes records, and tells the player if that fails.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::*;
use tablut_save::{Change, Stored};
use tablut_text::t;

use crate::{
    frame::{Redraw, Step},
    navigation::Navigator,
    platform::{Launch, Storage, WriteResult},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    let mut launch = app.world_mut().resource_mut::<Launch>();
    let storage = launch.storage.take().expect("only this plugin takes it");
    let saver = Saver::new(storage, std::mem::take(&mut launch.resumed.protected));
    app.insert_resource(saver)
        .add_message::<Merged>()
        .add_systems(Update, read_results.in_set(Step::Input));
}

#[derive(Resource)]
pub struct Saver {
    pub storage: Storage,
    /// Keys of records that could not be read, and might hold something precious.
    protected: Vec<String>,
    /// By key, the first of the changes that have failed since a record was last saved.
    unsaved: BTreeMap<String, Change>,
    /// The player has been told of a failure, and nothing that failed has been saved since.
    has_warned: bool,
    has_asked_to_persist: bool,
    /// Noted in `unsaved`, but not yet acted on.
    results: VecDeque<WriteResult>,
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
    fn new(storage: Storage, protected: Vec<String>) -> Self {
        Self {
            storage,
            // Whoever has protected records has been told about the store already.
            has_warned: !protected.is_empty(),
            protected,
            unsaved: default(),
            has_asked_to_persist: false,
            results: default(),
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
    pub fn collect_results(&mut self) {
        while let Some(result) = self.storage.take_result() {
            match &result {
                WriteResult::Save(change, Ok(_)) => {
                    self.has_warned &= self.unsaved.remove(change.key()).is_none()
                }
                WriteResult::Save(change, Err(_)) => {
                    self.unsaved.entry(change.key().to_owned()).or_insert_with(|| change.clone());
                }
                WriteResult::Removal(_) => {}
            }
            self.results.push_back(result);
        }
    }
}

fn read_results(
    mut saver: ResMut<Saver>,
    mut merges: MessageWriter<Merged>,
    mut notices: ResMut<Notices>,
    mut navigator: ResMut<Navigator>,
    mut redraw: ResMut<Redraw>,
) {
    saver.collect_results();
    while let Some(result) = saver.results.pop_front() {
        match result {
            WriteResult::Save(change, Ok(stored)) if stored != change.text() => {
                merges.write(Merged { change, stored });
                redraw.request();
            }
            WriteResult::Save(_, Err(cause)) if !std::mem::replace(&mut saver.has_warned, true) => {
                notices.push_important(t!("save-failed", cause));
            }
            WriteResult::Removal(Err(cause)) => navigator.report_error(t!("delete-failed", cause)),
            WriteResult::Save(..) | WriteResult::Removal(Ok(())) => {}
        }
    }
}
