//! Stores the player's costliest moves with their game, for the Results page.

use tablut_save::{Mistake, SavedGame};

use super::review::ReviewCompleted;
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, record.in_set(Step::Io));
}

fn record(
    mut completed: MessageReader<ReviewCompleted>,
    mut reading: Local<ReadTask<Option<SavedGame>>>,
    (mut saver, mut redraw): (ResMut<Saver>, ResMut<Redraw>),
) {
    if let Some(ReviewCompleted(key, review)) = completed.read().last() {
        let (key, review) = (key.clone(), review.clone());
        reading.start(&saver, |store| async move {
            let is_reviewed = |saved: &SavedGame| {
                saved.is_reviewable()
                    && saved.game.position().played_moves().eq(review.end().played_moves())
            };
            Ok(SavedGame::find_analysed(&store, &key).await?.filter(is_reviewed).and_then(
                |saved| {
                    let mistakes =
                        review.costliest(saved.own_side()?).into_iter().map(Mistake::from);
                    Some(SavedGame { mistakes: mistakes.collect(), ..saved })
                },
            ))
        });
    }
    if let Some(Ok(Some(saved))) = reading.poll(&mut redraw) {
        saver.save(None, &saved);
    }
}
