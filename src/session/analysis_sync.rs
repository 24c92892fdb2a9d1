//! Keeps the analysis on the board in step with its record, which an earlier visit or another
//! window may have added to.

use bevy::{prelude::*, window::WindowFocused};
use tablut_save::{SavedGame, Stored};
use tablut_session::{GameEvent, Request};

use super::{Requests, Session, SessionEvent};
use crate::{
    frame::{Redraw, Step},
    storage::{Merged, ReadTask, Saver},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<AnalysisEdited>()
        .add_systems(Update, follow_record.in_set(Step::TabSync))
        .add_systems(Update, save.in_set(Step::Effects));
}

/// The analysis on the board has been changed. This is what it was before, unless it is new.
#[derive(Message)]
pub struct AnalysisEdited(pub Option<SavedGame>);

/// The studies feature saves a chapter.
fn save(
    session: Res<Session>,
    mut saver: ResMut<Saver>,
    mut messages: MessageWriter<AnalysisEdited>,
    (mut seen, mut last): (Local<(u64, u64)>, Local<Option<SavedGame>>),
) {
    let (revision, edits) = std::mem::replace(&mut *seen, (session.revision(), session.edits()));
    if revision == session.revision() {
        return;
    }
    let now = session.is_analysis().then(|| session.on_board());
    let base = std::mem::replace(&mut *last, now.cloned());
    if let Some(now) = now.filter(|_| edits != session.edits()) {
        let base = base.filter(|base| base.key() == now.key());
        if session.chapter().is_none() {
            saver.save(base.as_ref(), now);
        }
        messages.write(AnalysisEdited(base));
    }
}

/// `found` has each stored state, after the state of this window that it is to be compared with.
fn follow_record(
    (mut events, mut focus): (MessageReader<SessionEvent>, MessageReader<WindowFocused>),
    (mut merges, mut found): (MessageReader<Merged>, Local<Vec<(SavedGame, SavedGame)>>),
    mut reading: Local<ReadTask<Option<(SavedGame, SavedGame)>>>,
    (saver, session): (Res<Saver>, Res<Session>),
    (mut requests, mut redraw): (ResMut<Requests>, ResMut<Redraw>),
) {
    let has_begun = events.read().filter(|event| event.0 == GameEvent::ActivityBegan).count() > 0;
    let is_focused = focus.read().filter(|window| window.focused).count() > 0;
    if !session.is_analysis() || session.chapter().is_some() {
        merges.clear();
        return found.clear();
    }
    let ours = session.on_board();
    if has_begun || (is_focused && !saver.has_failed()) {
        let base = ours.clone();
        reading.start(&saver, |store| async move {
            let stored = SavedGame::find(&store, &base.key()).await?.filter(|it| it.analysis);
            // The game may have ended since the analysis was made.
            let game = SavedGame::find_analysed(&store, &base.key())
                .await?
                .filter(SavedGame::is_reviewable);
            let latest =
                game.map_or_else(|| base.clone(), |it| it.to_analysis(it.started, it.seed));
            Ok(stored.map(|stored| (base, stored.with_game_of(&latest))))
        });
    }
    found.extend(merges.read().filter_map(Merged::of::<SavedGame>));
    found.extend(reading.poll(&mut redraw).and_then(Result::ok).flatten());
    // An edit that is on its way would be lost.
    if found.is_empty() || !requests.is_empty() {
        return;
    }
    let of_this = found.drain(..).filter(|(_, stored)| stored.key() == ours.key());
    let merged =
        of_this.fold(ours.clone(), |ours, (base, stored)| ours.merge_onto(Some(&base), stored));
    if !merged.has_tree_of(ours) || merged.name != ours.name {
        requests.push(Request::Refresh(merged.into()));
    }
}
