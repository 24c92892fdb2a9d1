//! The AI system: starts, polls and cancels the search for the computer's move.

use std::time::Duration;

use bevy::prelude::*;
use tablut_session::Request;
use tafl_coach::Question;
use tafl_engine::Budget;
use web_time::Instant;

use super::engine::{BackgroundEngine, SearchTask};
use crate::{
    frame::Step,
    session::{Requests, Session},
    storage::Preferences,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opponent>()
        .add_systems(Update, deliver_reply.in_set(Step::Decide))
        .add_systems(Update, start_or_cancel.in_set(Step::Board));
}

/// Even an instant reply waits this long, so that a person can follow the two moves apart.
const PAUSE: Duration = Duration::from_millis(600);

#[derive(Resource, Default)]
pub struct Opponent {
    pub search: Option<SearchTask>,
    /// The session's revision when the search began.
    revision: u64,
    began: Option<Instant>,
}

fn start_or_cancel(
    session: Res<Session>,
    preferences: Res<Preferences>,
    mut opponent: ResMut<Opponent>,
    mut engine: BackgroundEngine,
) {
    if opponent.revision != session.revision() {
        opponent.search = None;
    }
    let budget = Budget::Millis(preferences.thinking_ms.into());
    if opponent.search.is_none()
        && let Some(request) = session.engine_request(budget)
    {
        let search = Some(engine.start(Question::Think(request)));
        *opponent = Opponent { search, revision: session.revision(), began: Some(Instant::now()) };
    }
    if opponent.search.is_some() {
        engine.redraw.request();
    }
}

fn deliver_reply(
    mut opponent: ResMut<Opponent>,
    mut engine: BackgroundEngine,
    mut requests: ResMut<Requests>,
) {
    if opponent.began.is_some_and(|began| began.elapsed() >= PAUSE)
        && let Some(reply) = engine.poll_reply(&mut opponent.search)
    {
        requests.push(Request::Reply { mv: reply.best, revision: opponent.revision });
    }
}
