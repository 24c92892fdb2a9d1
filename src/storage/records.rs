//! The player's progress and identity, which a backup holds as well as the features that use them.

use bevy::prelude::*;
use tablut_save::{Attempt, Identity, Progress, Stored};
use tafl_daily::Name;

use super::saver::{Merged, Saver};
use crate::{frame::Step, platform::Launch};

pub(super) fn plugin(app: &mut App) {
    let resumed = &mut app.world_mut().resource_mut::<Launch>().into_inner().resumed;
    let new = || Identity::new(rand::random(), Name::generated(rand::random()));
    let records = (
        LearningProgress(resumed.progress.clone()),
        PlayerIdentity(resumed.identity.take().unwrap_or_else(new)),
    );
    app.insert_resource(records.0)
        .insert_resource(records.1)
        .add_message::<AttemptsImported>()
        .add_systems(Update, save_progress.in_set(Step::Effects));
}

/// The lessons and puzzles that have been done. A change is saved.
#[derive(Resource, Deref, DerefMut)]
pub struct LearningProgress(pub Progress);

/// The player's name and tokens. A new one is not saved until the player does something with it.
#[derive(Resource, Deref)]
pub struct PlayerIdentity(pub Identity);

/// A backup has added these to the store.
#[derive(Message)]
pub struct AttemptsImported(pub Vec<Attempt>);

impl PlayerIdentity {
    /// Changes the identity, and saves it.
    pub fn update(&mut self, saver: &mut Saver, change: impl FnOnce(&mut Identity)) {
        let before = self.0.clone();
        change(&mut self.0);
        saver.save(Some(&before), &self.0);
    }
}

fn save_progress(
    mut merges: MessageReader<Merged>,
    mut progress: ResMut<LearningProgress>,
    mut saver: ResMut<Saver>,
    mut saved: Local<Option<Progress>>,
) {
    let saved = saved.get_or_insert_with(|| progress.0.clone());
    if *saved != progress.0 {
        saver.save(Some(saved), &progress.0);
        *saved = progress.0.clone();
    }
    for (sent, stored) in merges.read().filter_map(Merged::of::<Progress>) {
        progress.0 = progress.0.clone().merge_onto(Some(&sent), stored);
        *saved = progress.0.clone();
    }
}
