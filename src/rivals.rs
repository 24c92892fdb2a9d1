//! Two windows or tabs on one game. The one that is behind catches up, and if they have gone
//! different ways, each keeps its own.

use bevy::{prelude::*, window::WindowFocused};
use tablut_save::{SavedGame, Stored};

use crate::{
    frame::{Awake, Step},
    narration::Notices,
    play::{GameInHand, Request},
    saving::{Merged, Reading, Saver},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, give_way.in_set(Step::Rivals));
}

fn give_way(
    (mut focus, mut reading): (MessageReader<WindowFocused>, Local<Reading<Option<SavedGame>>>),
    (saver, game): (Res<Saver>, Res<GameInHand>),
    (mut merges, mut rival): (MessageReader<Merged>, Local<Option<SavedGame>>),
    mut notices: ResMut<Notices>,
    mut requests: ResMut<Messages<Request>>,
    mut awake: ResMut<Awake>,
) {
    let ours = game.on_board();
    if focus.read().any(|window| window.focused) {
        let key = ours.key();
        reading.start(&saver, |store| async move { SavedGame::find(&store, &key).await });
    }
    let merged = merges.read().filter_map(Merged::of::<SavedGame>).map(|(_, stored)| stored);
    let found = merged.chain(reading.poll(&mut awake).and_then(Result::ok).flatten());
    *rival = found.filter(|theirs| theirs.key() == ours.key()).last().or(rival.take());
    // A move that is on its way would come between the verdict and its request.
    if requests.iter_current_update_messages().next().is_some() {
        return;
    }
    let Some(theirs) = rival.take().filter(|it| it.key() == ours.key() && !ours.includes(it))
    else {
        return;
    };
    if theirs.includes(ours) {
        requests.write(Request::Open(theirs.into()));
    } else {
        requests.write(Request::BranchOff);
        notices.push_back(
            "This game has gone another way in another window. Both are in your library."
                .to_owned(),
        );
    }
    awake.stay();
}
