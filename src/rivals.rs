//! Two windows or tabs on one game. The one that is behind catches up, and if they have gone
//! different ways, each keeps its own.

use bevy::{prelude::*, window::WindowFocused};
use tablut_save::{SavedGame, Stored};

use crate::{
    daily::Dailies,
    frame::{Awake, Step},
    narration::Notices,
    play::{GameInHand, Request},
    saving::{Reading, Rival, Saver},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, give_way.in_set(Step::Rivals));
}

fn give_way(
    (mut focus, mut reading): (MessageReader<WindowFocused>, Local<Reading<Option<SavedGame>>>),
    (saver, game): (Res<Saver>, Res<GameInHand>),
    (mut dailies, mut notices): (ResMut<Dailies>, ResMut<Notices>),
    mut requests: ResMut<Messages<Request>>,
    mut awake: ResMut<Awake>,
) {
    let ours = game.on_board();
    if focus.read().any(|window| window.focused) {
        let key = ours.key();
        reading.start(&saver, |store| async move { SavedGame::find(&store, &key).await });
    }
    // A move that is on its way would come between the verdict and its request.
    if requests.iter_current_update_messages().next().is_some() {
        return;
    }
    let found = || reading.poll(&mut awake)?.ok().flatten().map(Rival::Game);
    match saver.take_rival().or_else(found) {
        Some(Rival::Game(theirs)) if theirs.key() == ours.key() && !ours.includes(&theirs) => {
            if theirs.includes(ours) {
                requests.write(Request::Open(theirs.into()));
            } else {
                requests.write(Request::BranchOff);
                notices.push_back(
                    "This game has gone another way in another window. Both are in your library."
                        .to_owned(),
                );
            }
        }
        Some(Rival::Attempt(theirs)) => {
            if let Some(attempts) = &mut dailies.attempts {
                attempts.by_day.insert(theirs.daily, theirs);
            }
        }
        Some(Rival::Game(_)) => {}
        None => return,
    }
    awake.stay();
}
