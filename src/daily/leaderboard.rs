//! Fetches a day's leaderboard, and only while the player looks at it.

use bevy::prelude::*;
use tafl_daily::{Daily, api::Leaderboard};

use super::{
    Dailies, Outbox, Server,
    server::{Answer, Pending},
};
use crate::{
    dialog::{DailyPage, Dialog, OpenDialog},
    frame::{Awake, Step},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Standings>().add_systems(Update, fetch.in_set(Step::Exchange));
}

#[derive(Resource, Default)]
pub struct Standings {
    /// `None` while the first answer is awaited.
    pub answer: Option<Result<Leaderboard, String>>,
    day: Option<Daily>,
    pending: Option<Pending>,
    is_stale: bool,
}

impl Standings {
    pub fn refresh(&mut self) {
        self.is_stale = true;
        self.answer.take_if(|answer| answer.is_err());
    }
}

fn fetch(
    mut standings: ResMut<Standings>,
    dialog: Res<OpenDialog>,
    server: Res<Server>,
    (outbox, dailies): (Res<Outbox>, Res<Dailies>),
    mut awake: ResMut<Awake>,
) {
    let day = match **dialog {
        Some(Dialog::Daily(DailyPage::Leaderboard, daily)) => Some(daily),
        _ => None,
    };
    if standings.day != day {
        *standings = Standings { day, is_stale: true, ..default() };
    }
    let Some(day) = day else { return };
    // The reading may bring the token under which another window has posted.
    if !dailies.is_reading() && std::mem::take(&mut standings.is_stale) {
        let identity = &outbox.identity;
        let attempt = dailies.attempts.as_ref().and_then(|attempts| attempts.by_day.get(&day));
        let token = attempt.map_or(Some(identity.own()), |it| identity.token(it.secret(identity)));
        // Whoever has posted nothing sends nothing that could tell them apart.
        let secret = token.filter(|token| token.has_posted).map(|token| token.secret.clone());
        standings.pending = server.call("GET", &format!("dailies/{day}"), secret, None);
    }
    let Some(pending) = &mut standings.pending else { return };
    awake.stay();
    standings.answer = Some(match pending.answer() {
        Some(Answer::Done(body)) => {
            serde_json::from_str(&body).map_err(|_| "its answer makes no sense".to_owned())
        }
        Some(Answer::Refused(cause) | Answer::Failed(cause)) => Err(cause),
        None => return,
    });
    standings.pending = None;
}
