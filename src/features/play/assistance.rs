//! Help during a game: the engine's move for a hint, and marks on pieces that can be captured.

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, find_hint.in_set(Step::Coach))
        .add_systems(Update, mark_threats.in_set(Step::Annotate));
}

const HINT_MILLIS: u64 = 700;

fn find_hint(
    mut events: MessageReader<SessionEvent>,
    session: Res<Session>,
    mut hint: ResMut<Hint>,
    mut requests: ResMut<Requests>,
    mut engine: BackgroundEngine,
    mut search: Local<Option<SearchTask>>,
) {
    if events.read().count() > 0 {
        *search = None;
    }
    if let Some(reply) = engine.poll_reply(&mut search) {
        hint.mv = Some(reply.best);
    }
    if hint.requests > 0 && hint.mv.is_none() && search.is_none() && !session.is_activity() {
        *search = Some(engine.start_lines(session.present(), 1, HINT_MILLIS));
        requests.push(Request::MarkHelped);
    }
}

fn mark_threats(
    session: Res<Session>,
    preferences: Res<Preferences>,
    mut annotations: ResMut<Annotations>,
) {
    if preferences.mark_threats && session.permissions().threats && session.is_players_move() {
        annotations.endangered = tafl_coach::threatened(session.shown());
    }
}
