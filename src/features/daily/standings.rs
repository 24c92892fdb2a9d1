//! Fetches a day's leaderboard, and only while the player looks at it.

use tafl_daily::{Daily, api::Leaderboard};

use super::attempts::Dailies;
use crate::shell::{ApiCall, ApiResponse, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Standings>().add_systems(Update, fetch.in_set(Step::Io));
}

#[derive(Resource, Default)]
pub struct Standings {
    /// `None` while the first answer is awaited.
    pub answer: Option<Result<Leaderboard, String>>,
    day: Option<Daily>,
    call: Option<ApiCall>,
    is_stale: bool,
}

impl Standings {
    pub(super) fn select(&mut self, day: Daily) {
        if self.day != Some(day) {
            *self = Self { day: Some(day), is_stale: true, ..default() };
        }
    }

    pub(super) fn refresh(&mut self) {
        self.is_stale = true;
        self.answer.take_if(|answer| answer.is_err());
    }
}

fn fetch(
    mut standings: ResMut<Standings>,
    (navigator, server): (Res<Navigator>, Res<ServerUrl>),
    (identity, dailies): (Res<PlayerIdentity>, Res<Dailies>),
    mut redraw: ResMut<Redraw>,
) {
    let Some(day) = standings.day.filter(|_| navigator.contains(Route::Leaderboard)) else {
        *standings = default();
        return;
    };
    // The read may bring the token under which another window has posted.
    if !dailies.is_reading() && std::mem::take(&mut standings.is_stale) {
        let attempt = dailies.attempts.as_ref().and_then(|attempts| attempts.by_day.get(&day));
        let token = attempt.map_or(Some(identity.own()), |it| identity.token(it.secret(&identity)));
        // Whoever has posted nothing sends nothing that could tell them apart.
        let secret = token.filter(|token| token.has_posted).map(|token| token.secret.as_str());
        standings.call =
            ApiCall::start(&server, ehttp::Method::GET, &format!("dailies/{day}"), secret, None);
    }
    let Some(call) = &mut standings.call else { return };
    standings.answer = Some(match call.poll(&mut redraw) {
        Some(ApiResponse::Done(body)) => {
            serde_json::from_str(&body).map_err(|_| t!("leaderboard-bad-answer"))
        }
        Some(ApiResponse::Refused(cause) | ApiResponse::Failed(cause)) => Err(cause),
        None => return,
    });
    standings.call = None;
}
