//! The attempts that count: reading them, beginning one, and keeping its record.

use tablut_save::{Attempt, Attempts, DailyTag, Identity, SavedGame, Stored};
use tafl_daily::Daily;

use crate::{session::LastFreeGame, shell::prelude::*, storage::Merged};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlayDaily>()
        .add_message::<ResumeFreeGame>()
        .init_resource::<Dailies>()
        .add_systems(Update, (read_attempts, begin, resume_free_game).chain().in_set(Step::Decide))
        .add_systems(Update, follow_attempt.in_set(Step::Effects));
}

/// Begins or continues a Daily: its counted attempt while there is one to play, and else practice.
#[derive(Message, Clone, Copy, Debug)]
pub struct PlayDaily(pub Daily);

/// Goes back to the game that a Daily took the place of, or to a new one.
#[derive(Message)]
pub struct ResumeFreeGame;

#[derive(Resource, Default)]
pub struct Dailies {
    /// `None` until they have been read, which the first move does not wait for.
    pub attempts: Option<Attempts>,
    /// Asks for another read, behind every write so far.
    pub(super) is_stale: bool,
    reading: ReadTask<(Attempts, Option<Identity>)>,
    /// What this window held when the read began.
    base: Option<(Attempts, Identity)>,
    /// Why the last read failed.
    error: Option<String>,
    /// Begun once the read is done.
    wanted: Option<Daily>,
}

impl Dailies {
    pub(super) fn is_reading(&self) -> bool {
        self.is_stale || self.reading.is_pending()
    }
}

/// Reads at the start, and again before anything is decided, since another window may have played.
fn read_attempts(
    (mut plays, mut merges, mut imports): (
        MessageReader<PlayDaily>,
        MessageReader<Merged>,
        MessageReader<AttemptsImported>,
    ),
    mut dailies: ResMut<Dailies>,
    (mut identity, mut saver): (ResMut<PlayerIdentity>, ResMut<Saver>),
    (navigator, mut was_open): (Res<Navigator>, Local<bool>),
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    let Dailies { attempts, reading, base, is_stale, error, wanted } = &mut *dailies;
    for attempt in imports.read().flat_map(|it| &it.0) {
        attempts
            .iter_mut()
            .for_each(|known| _ = known.by_day.insert(attempt.daily, attempt.clone()));
    }
    let is_open = navigator.current().place() == Route::Daily.place();
    let has_opened = !std::mem::replace(&mut *was_open, is_open) && is_open;
    let to_play = plays.read().last().map(|it| it.0);
    *wanted = to_play.or(*wanted);
    let from_other_window =
        merges.read().filter(|it| it.of::<Attempt>().is_some() || it.of::<Identity>().is_some());
    *is_stale |= from_other_window.count() > 0 || has_opened || to_play.is_some();
    if std::mem::take(is_stale) || (attempts.is_none() && !reading.is_pending()) {
        *base = Some((attempts.clone().unwrap_or_default(), identity.0.clone()));
        reading.start(&saver, |store| async move {
            Ok((Attempts::load(&store).await?, Identity::find(&store).await?))
        });
    }
    let Some((read, base)) = reading.poll(&mut redraw).and_then(|read| Some((read, base.take()?)))
    else {
        return;
    };
    *error = read.as_ref().err().cloned();
    let (known, (stored, stored_identity)) =
        (attempts.get_or_insert_default(), read.unwrap_or_default());
    if let Some((daily, cause)) =
        stored.unreadable.last().filter(|_| stored.unreadable != known.unreadable)
    {
        notices.push_back(t!("daily-unreadable", number = daily.number(), cause));
    }
    known.unreadable = stored.unreadable.clone();
    saver.collect_results();
    // A store that has missed some of this window's changes must not undo them.
    if saver.has_failed() {
        stored.by_day.values().for_each(|attempt| _ = known.adopt(attempt));
        return;
    }
    known.catch_up(&base.0, stored);
    if let Some(stored) = stored_identity {
        identity.0 = identity.0.clone().merge_onto(Some(&base.1), stored);
    }
}

fn begin(
    mut dailies: ResMut<Dailies>,
    (clock, saver): (Res<WallClock>, Res<Saver>),
    mut navigator: ResMut<Navigator>,
    mut opens: MessageWriter<OpenGame>,
) {
    let Dailies { attempts: Some(attempts), reading, error, wanted, .. } = &mut *dailies else {
        return;
    };
    let Some(daily) = wanted.take_if(|_| !reading.is_pending()) else { return };
    // A record that cannot be read just now might still be written over.
    if let Some(cause) = error.as_ref().filter(|_| !saver.has_failed()) {
        return navigator.report_error(t!("daily-read-failed", cause));
    }
    let now = clock.get();
    let counted = attempts.is_untried(daily) && Daily::at(now) == Ok(daily);
    let unfinished = attempts.by_day.get(&daily).filter(|attempt| attempt.score().is_none());
    let fresh = || SavedGame::of_daily(now, rand::random(), DailyTag { daily, counted });
    opens.write(OpenGame(unfinished.map_or_else(fresh, |attempt| attempt.game.clone())));
}

fn resume_free_game(
    mut resumes: MessageReader<ResumeFreeGame>,
    mut reading: Local<ReadTask<Option<SavedGame>>>,
    mut navigator: ResMut<Navigator>,
    (last, saver, preferences, clock): (
        Res<LastFreeGame>,
        Res<Saver>,
        Res<Preferences>,
        Res<WallClock>,
    ),
    mut opens: MessageWriter<OpenGame>,
    mut redraw: ResMut<Redraw>,
) {
    if resumes.read().count() > 0 {
        let key = last.0.clone();
        reading.start(&saver, |store| async move {
            let Some(key) = key else { return Ok(None) };
            SavedGame::find(&store, &key).await
        });
    }
    match reading.poll(&mut redraw) {
        Some(Err(cause)) if !saver.has_failed() => {
            navigator.report_error(t!("library-read-failed", cause))
        }
        Some(found) => {
            opens.write(OpenGame(
                found.ok().flatten().unwrap_or_else(|| preferences.new_game().begin(clock.get())),
            ));
        }
        None => {}
    }
}

/// Also corrects a game that was resumed from the library, whose copy may be behind or may not count.
fn follow_attempt(
    session: Res<Session>,
    mut dailies: ResMut<Dailies>,
    mut saver: ResMut<Saver>,
    mut requests: ResMut<Requests>,
    mut followed: Local<Option<u64>>,
) {
    let (Some(attempts), saved) = (&mut dailies.attempts, session.on_board()) else { return };
    let has_changed = followed.replace(session.revision()) != Some(session.revision());
    let Some(daily) = saved.counted_daily().filter(|_| has_changed) else { return };
    if let Some(attempt) = attempts.follow(saved) {
        saver.save(None, attempt);
    }
    let on_record = match attempts.by_day.get(&daily).map(|attempt| &attempt.game) {
        Some(game) if (game.started, game.seed) == (saved.started, saved.seed) => game.clone(),
        _ => SavedGame { daily: Some(DailyTag { daily, counted: false }), ..saved.clone() },
    };
    let state =
        |saved: &SavedGame| (saved.daily, saved.game.position().plies(), saved.game.result());
    if state(&on_record) != state(saved) {
        requests.push(Request::Open(on_record.into()));
    }
}
