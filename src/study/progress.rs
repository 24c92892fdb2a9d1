//! The lessons and puzzles that have been done, and the offer of the first lesson.

use bevy::prelude::*;
use tablut_save::{Progress, Store, Stored};

use super::Learn;
use crate::{
    frame::Awake,
    play::GameInHand,
    saving::{Reading, Saver},
};

#[derive(Resource, Deref, DerefMut)]
pub struct Learnt(pub Progress);

/// Whoever begins to play, or to learn, has seen the offer.
pub(super) fn close_offer(
    mut wishes: MessageReader<Learn>,
    game: Res<GameInHand>,
    mut learnt: ResMut<Learnt>,
) {
    let has_chosen = wishes.read().count() > 0;
    if !learnt.offered && (has_chosen || game.is_begun()) {
        learnt.offered = true;
    }
}

/// Another window may have made progress too, so the stored record is read and merged first.
pub(super) fn save(
    mut learnt: ResMut<Learnt>,
    saver: Res<Saver>,
    mut reading: Local<Reading<Progress>>,
    mut saved: Local<Option<Progress>>,
    mut awake: ResMut<Awake>,
) {
    if let Some(stored) = reading.poll(&mut awake) {
        // A store that cannot be read gets its warning from the write.
        stored.iter().for_each(|stored| learnt.merge(stored));
        saver.write(saved.insert(learnt.0.clone()));
    }
    if *saved.get_or_insert_with(|| learnt.0.clone()) != learnt.0 && !reading.is_pending() {
        awake.stay();
        reading.start(&saver, |store| async move {
            let bytes = store.read(Progress::KEY).await?.unwrap_or_default();
            Ok(Progress::decode(&bytes).unwrap_or_default())
        });
    }
}
