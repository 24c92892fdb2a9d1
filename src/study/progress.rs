//! The lessons and puzzles that have been done, and the offer of the first lesson.

use bevy::prelude::*;
use tablut_save::{Progress, Stored};

use super::{Exercises, Hint, Learn};
use crate::{
    play::GameInHand,
    saving::{Merged, Saver},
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

/// At once, so that leaving the puzzle does not wipe it out.
pub(super) fn note_help(exercises: Res<Exercises>, hint: Res<Hint>, mut learnt: ResMut<Learnt>) {
    let helped = exercises.get().filter(|it| it.objection.is_some() || hint.askings > 0);
    if let Some(puzzle) = helped.and_then(|exercise| exercise.task.puzzle()) {
        learnt.note_help(&puzzle.id);
    }
}

pub(super) fn save(
    mut merges: MessageReader<Merged>,
    (mut learnt, mut saver): (ResMut<Learnt>, ResMut<Saver>),
    mut saved: Local<Option<Progress>>,
) {
    let saved = saved.get_or_insert_with(|| learnt.0.clone());
    if *saved != learnt.0 {
        saver.save(Some(saved), &learnt.0);
        *saved = learnt.0.clone();
    }
    for (sent, stored) in merges.read().filter_map(Merged::of::<Progress>) {
        learnt.0 = learnt.0.clone().merge_onto(Some(&sent), stored);
        *saved = learnt.0.clone();
    }
}
