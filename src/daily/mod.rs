//! The Daily game: today's date, the attempts that count, and the way in and out of them.

mod leaderboard;
mod outbox;
mod server;

use bevy::prelude::*;
use tablut_save::{Attempt, Attempts, DailyTag, Identity, SavedGame, Stored};
use tafl_daily::Daily;

use crate::{
    action::Action,
    clock::Now,
    dialog::{Dialog, OpenDialog},
    frame::{Awake, Step},
    narration::Notices,
    play::{GameInHand, Request},
    saving::{Merged, Reading, Saver},
};
pub use leaderboard::Standings;
pub use outbox::{Outbox, Wish};
pub use server::{Call, Server};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlayDaily>()
        .init_resource::<Dailies>()
        .add_systems(Update, (read_attempts, begin).chain().in_set(Step::Decide))
        .add_systems(Update, follow_attempt.in_set(Step::Report))
        .add_plugins((outbox::plugin, leaderboard::plugin));
}

/// Begins or goes on with a Daily: its counted attempt while there is one to play, and else practice.
#[derive(Message, Clone, Copy, Debug)]
pub struct PlayDaily(pub Daily);

#[derive(Resource, Default)]
pub struct Dailies {
    /// `None` until they have been read, which the first move does not wait for.
    pub attempts: Option<Attempts>,
    reading: Reading<(Attempts, Option<Identity>)>,
    /// What this window held when the reading began.
    base: Option<(Attempts, Identity)>,
    /// Asks for another reading, behind every write so far.
    is_stale: bool,
    /// Why the last reading failed.
    fault: Option<String>,
    /// Begun once the reading is done.
    wanted: Option<Daily>,
}

impl Dailies {
    fn is_reading(&self) -> bool {
        self.is_stale || self.reading.is_pending()
    }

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

/// Reads at the start, and again before anything is decided, since another window may have played.
fn read_attempts(
    (mut wishes, mut merges): (MessageReader<PlayDaily>, MessageReader<Merged>),
    (mut dailies, mut outbox): (ResMut<Dailies>, ResMut<Outbox>),
    (mut saver, dialog): (ResMut<Saver>, Res<OpenDialog>),
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    mut was_open: Local<bool>,
) {
    let Dailies { attempts, reading, base, is_stale, fault, wanted } = &mut *dailies;
    let is_open = matches!(**dialog, Some(Dialog::Daily(..)));
    let has_opened = !std::mem::replace(&mut *was_open, is_open) && is_open;
    let wish = wishes.read().last().map(|wish| wish.0);
    *wanted = wish.or(*wanted);
    let rivals =
        merges.read().filter(|it| it.of::<Attempt>().is_some() || it.of::<Identity>().is_some());
    *is_stale |= rivals.count() > 0 || has_opened || wish.is_some();
    if std::mem::take(is_stale) || (attempts.is_none() && !reading.is_pending()) {
        *base = Some((attempts.clone().unwrap_or_default(), outbox.identity.clone()));
        reading.start(&saver, |store| async move {
            Ok((Attempts::load(&store).await?, Identity::find(&store).await?))
        });
    }
    let Some((read, base)) = reading.poll(&mut awake).and_then(|read| Some((read, base.take()?)))
    else {
        return;
    };
    *fault = read.as_ref().err().cloned();
    let (known, (stored, identity)) = (attempts.get_or_insert_default(), read.unwrap_or_default());
    if let Some((daily, cause)) =
        stored.unreadable.last().filter(|_| stored.unreadable != known.unreadable)
    {
        notices.push_back(format!(
            "Your attempt at Daily #{} cannot be opened: {cause}. It is left as it is.",
            daily.number()
        ));
    }
    known.unreadable = stored.unreadable.clone();
    saver.collect_receipts();
    // A store that has missed some of this window's changes must not undo them.
    if saver.has_failed() {
        stored.by_day.values().for_each(|attempt| _ = known.adopt(attempt));
        return;
    }
    known.catch_up(&base.0, stored);
    if let Some(stored) = identity {
        outbox.identity = outbox.identity.clone().merge_onto(Some(&base.1), stored);
    }
}

fn begin(
    mut dailies: ResMut<Dailies>,
    (now, saver): (Res<Now>, Res<Saver>),
    mut actions: MessageWriter<Action>,
) {
    let Dailies { attempts: Some(attempts), reading, fault, wanted, .. } = &mut *dailies else {
        return;
    };
    let Some(daily) = wanted.take_if(|_| !reading.is_pending()) else { return };
    // A record that cannot be read just now might still be written over.
    if let Some(cause) = fault.as_ref().filter(|_| !saver.has_failed()) {
        actions.write(Action::Report(format!("Your Dailies cannot be read ({cause}). Try again.")));
        return;
    }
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
    mut saver: ResMut<Saver>,
    mut requests: MessageWriter<Request>,
    mut followed: Local<Option<u64>>,
) {
    let Some(attempts) = &mut dailies.attempts else { return };
    if followed.replace(game.revision()) == Some(game.revision())
        || game.on_board().counted_daily().is_none()
    {
        return;
    }
    if let Some(attempt) = attempts.follow(game.on_board()) {
        saver.save(None, attempt);
    }
    let on_record = dailies.as_on_record(game.on_board().clone());
    let state =
        |saved: &SavedGame| (saved.daily, saved.game.position().plies(), saved.game.outcome());
    if state(&on_record) != state(game.on_board()) {
        requests.write(Request::Open(on_record.into()));
    }
}
