//! The lessons and puzzles that have been done, and the offer of the first lesson.

use bevy::prelude::*;
use tablut_save::Progress;

use super::Learn;
use crate::{play::GameInHand, saving::Saver};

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

pub(super) fn save(learnt: Res<Learnt>, saver: Res<Saver>, mut saved: Local<Progress>) {
    if learnt.is_added() {
        saved.clone_from(&learnt.0);
    } else if learnt.is_changed() && *saved != learnt.0 {
        saved.clone_from(&learnt.0);
        saver.write(&learnt.0);
    }
}
