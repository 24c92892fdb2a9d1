//! The Daily game: today's date, the attempts that count, and the way in and out of them.

mod leaderboard;
mod outbox;
mod server;

use std::sync::Arc;

use bevy::prelude::*;
use chrono::{DateTime, Utc};
use tablut_save::{Attempts, DailyTag, SavedGame};
use tafl_daily::Daily;

use crate::{
    action::Action,
    frame::{Awake, Step},
    narration::Notices,
    play::{GameInHand, Request},
    saving::{Reading, Saver},
};
pub use leaderboard::Standings;
pub use outbox::{Outbox, Wish};
pub use server::{Call, Server};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlayDaily>()
        .init_resource::<Now>()
        .init_resource::<Dailies>()
        .add_systems(Update, load_attempts.in_set(Step::Input))
        .add_systems(Update, begin.in_set(Step::Decide))
        .add_systems(Update, follow_attempt.in_set(Step::Report))
        .add_plugins((outbox::plugin, leaderboard::plugin));
}

/// The wall clock, which tests replace.
#[derive(Resource, Clone)]
pub struct Now(pub Arc<dyn Fn() -> DateTime<Utc> + Send + Sync>);

impl Default for Now {
    fn default() -> Self {
        Self(Arc::new(Utc::now))
    }
}

impl Now {
    pub fn get(&self) -> DateTime<Utc> {
        self.0()
    }
}

/// Begins or goes on with a Daily: its counted attempt while there is one to play, and else practice.
#[derive(Message, Clone, Copy, Debug)]
pub struct PlayDaily(pub Daily);

#[derive(Resource, Default)]
pub struct Dailies {
    /// `None` until they have been read, which the first move does not wait for.
    pub attempts: Option<Attempts>,
    reading: Reading<Attempts>,
}

impl Dailies {
    /// A counted game as its record has it. The library's copy may be behind, or may not count.
    pub fn as_on_record(&self, saved: SavedGame) -> SavedGame {
        let Some((daily, attempts)) = saved.counted_daily().zip(self.attempts.as_ref()) else {
            return saved;
        };
        match attempts.by_day.get(&daily) {
            Some(attempt)
                if (attempt.game.started, attempt.game.seed) == (saved.started, saved.seed) =>
            {
                attempt.game.clone()
            }
            _ => SavedGame { daily: Some(DailyTag { daily, counted: false }), ..saved },
        }
    }
}

fn load_attempts(
    mut dailies: ResMut<Dailies>,
    saver: Res<Saver>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    if dailies.attempts.is_some() {
        return;
    }
    if !dailies.reading.is_pending() {
        dailies.reading.start(&saver, |store| async move { Attempts::load(&store).await });
    }
    // A store that cannot be read at all has been reported already.
    dailies.attempts = dailies.reading.poll(&mut awake).map(Result::unwrap_or_default);
    if let Some((daily, cause)) =
        dailies.attempts.as_ref().and_then(|attempts| attempts.unreadable.last())
    {
        notices.push_back(format!(
            "Your attempt at Daily #{} cannot be opened: {cause}. It is left as it is.",
            daily.number()
        ));
    }
}

fn begin(
    mut wishes: MessageReader<PlayDaily>,
    dailies: Res<Dailies>,
    now: Res<Now>,
    mut actions: MessageWriter<Action>,
) {
    let Some(attempts) = &dailies.attempts else { return };
    let Some(&PlayDaily(daily)) = wishes.read().last() else { return };
    let now = now.get();
    let counted = attempts.is_untried(daily) && Daily::at(now) == Ok(daily);
    let unfinished = attempts.by_day.get(&daily).filter(|attempt| attempt.score().is_none());
    let fresh = || SavedGame::of_daily(now, rand::random(), DailyTag { daily, counted });
    actions.write(Action::Resume(
        unfinished.map_or_else(fresh, |attempt| attempt.game.clone()).into(),
    ));
}

/// Also puts right a game that was resumed from a copy that is behind its record.
fn follow_attempt(
    game: Res<GameInHand>,
    mut dailies: ResMut<Dailies>,
    saver: Res<Saver>,
    mut requests: MessageWriter<Request>,
    mut followed: Local<Option<u64>>,
) {
    let Some(attempts) = &mut dailies.attempts else { return };
    if followed.replace(game.revision()) == Some(game.revision())
        || game.saved().counted_daily().is_none()
    {
        return;
    }
    if let Some(attempt) = attempts.follow(game.saved()) {
        saver.write(attempt);
    }
    let on_record = dailies.as_on_record(game.saved().clone());
    let state =
        |saved: &SavedGame| (saved.daily, saved.game.position().plies(), saved.game.outcome());
    if state(&on_record) != state(game.saved()) {
        requests.write(Request::Open(on_record.into()));
    }
}
