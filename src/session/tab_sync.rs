//! Two windows or tabs on one game. The one that is behind catches up, and if they have gone
//! different ways, each keeps its own.

use bevy::{prelude::*, window::WindowFocused};
use tablut_save::{SavedGame, Stored};
use tablut_session::Request;
use tablut_text::t;

use super::{Requests, Session};
use crate::{
    frame::{Redraw, Step},
    storage::{Merged, ReadTask, Saver},
    ui::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, synchronise.in_set(Step::TabSync));
}

fn synchronise(
    (mut focus, mut reading): (MessageReader<WindowFocused>, Local<ReadTask<Option<SavedGame>>>),
    (saver, session): (Res<Saver>, Res<Session>),
    (mut merges, mut other): (MessageReader<Merged>, Local<Option<SavedGame>>),
    mut notices: ResMut<Notices>,
    mut requests: ResMut<Requests>,
    mut redraw: ResMut<Redraw>,
) {
    let ours = session.on_board();
    if focus.read().any(|window| window.focused) {
        let key = ours.key();
        reading.start(&saver, |store| async move { SavedGame::find(&store, &key).await });
    }
    let merged = merges.read().filter_map(Merged::of::<SavedGame>).map(|(_, stored)| stored);
    let found = merged.chain(reading.poll(&mut redraw).and_then(Result::ok).flatten());
    *other = found
        .filter(|theirs| theirs.key() == ours.key() && !session.is_activity())
        .last()
        .or(other.take());
    // A move that is on its way would come between this check and its request.
    if !requests.is_empty() {
        return;
    }
    let Some(theirs) = other.take().filter(|it| it.key() == ours.key() && !ours.includes(it))
    else {
        return;
    };
    if theirs.includes(ours) {
        requests.push(Request::Open(theirs.into()));
    } else {
        requests.push(Request::Fork);
        notices.push_back(t!("other-window-diverged"));
    }
    redraw.request();
}
