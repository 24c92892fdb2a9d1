//! What the server has yet to be told. It is saved before it is sent, and sent until it is heard.

use std::collections::VecDeque;

use bevy::prelude::*;
use chrono::{DateTime, TimeDelta, Utc};
use tablut_save::{Attempt, Attempts, Identity, Posting};
use tafl_daily::{Daily, Name, api::Profile};

use super::{
    Dailies, Server, Standings,
    server::{Answer, Pending},
};
use crate::{
    clock::Now,
    dialog::Reporter,
    frame::{Awake, Step},
    saving::Saver,
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Wish>()
        .add_systems(Update, (grant_wishes, hear, send).chain().in_set(Step::Report));
}

/// The wait after a failure doubles from the first of these to the second.
const FIRST_WAIT: TimeDelta = TimeDelta::seconds(4);
const LONGEST_WAIT: TimeDelta = TimeDelta::minutes(2);

#[derive(Message, Clone, Debug)]
pub enum Wish {
    Post(Daily),
    Rename(Name),
    DeleteEntries,
}

#[derive(Resource)]
pub struct Outbox {
    pub identity: Identity,
    /// Why the last call did not get through.
    pub fault: Option<String>,
    sent: Option<(Letter, Pending)>,
    /// When the last call failed, and how long to wait from then.
    pause: Option<(DateTime<Utc>, TimeDelta)>,
    /// A deletion waits for the store to be read, so that it covers what other windows have posted.
    wishes: VecDeque<Wish>,
    /// The store has been read for the next call, which another window may have made or called off.
    is_checked: bool,
}

/// A call, under this token.
struct Letter {
    secret: String,
    subject: Subject,
}

enum Subject {
    Deletion,
    Name(Name),
    Entry(Daily),
}

impl Outbox {
    /// A new identity is saved only once the player does something with it.
    pub fn new(identity: Option<Identity>) -> Self {
        let identity = identity
            .unwrap_or_else(|| Identity::new(rand::random(), Name::generated(rand::random())));
        Self {
            identity,
            fault: None,
            sent: None,
            pause: None,
            wishes: default(),
            is_checked: false,
        }
    }

    /// Changes the identity, and saves it.
    pub fn update(&mut self, saver: &mut Saver, change: impl FnOnce(&mut Identity)) {
        let before = self.identity.clone();
        change(&mut self.identity);
        saver.save(Some(&before), &self.identity);
    }

    /// A deletion goes first, so that it cannot take a later entry with it.
    fn next_letter(&self, attempts: &Attempts) -> Option<Letter> {
        let (identity, tokens) = (&self.identity, self.identity.tokens());
        let deletion = tokens.iter().find(|token| token.deletion_unsent);
        let renaming = tokens.iter().find(|token| token.name_unsent);
        let queued = || attempts.by_day.values().rfind(|it| it.posting == Posting::Queued);
        let (secret, subject) = match (deletion, renaming) {
            (Some(token), _) => (token.secret.as_str(), Subject::Deletion),
            (_, Some(token)) => (token.secret.as_str(), Subject::Name(identity.name.clone())),
            _ => queued().map(|it| (it.secret(identity), Subject::Entry(it.daily)))?,
        };
        Some(Letter { secret: secret.to_owned(), subject })
    }

    fn grant(&mut self, wish: Wish, attempts: &mut Attempts, saver: &mut Saver) {
        let mut finished = attempts.by_day.values_mut().filter(|it| it.score().is_some());
        match wish {
            Wish::Post(daily) => {
                let Some(attempt) = finished.find(|it| it.daily == daily) else { return };
                let secret = attempt.secret(&self.identity).to_owned();
                self.update(saver, |identity| identity.token_mut(&secret).has_posted = true);
                set_posting(attempt, Posting::Queued, saver);
            }
            Wish::Rename(name) => self.update(saver, |identity| identity.rename(name)),
            Wish::DeleteEntries => {
                self.update(saver, Identity::delete_entries);
                finished.for_each(|attempt| set_posting(attempt, Posting::Unasked, saver));
            }
        }
        (self.pause, self.is_checked) = (None, false);
    }
}

fn set_posting(attempt: &mut Attempt, posting: Posting, saver: &mut Saver) {
    if attempt.posting != posting {
        let before = attempt.clone();
        attempt.posting = posting;
        saver.save(Some(&before), attempt);
    }
}

fn grant_wishes(
    mut wishes: MessageReader<Wish>,
    (mut outbox, mut dailies): (ResMut<Outbox>, ResMut<Dailies>),
    mut saver: ResMut<Saver>,
) {
    for wish in wishes.read().cloned() {
        dailies.is_stale |= matches!(wish, Wish::DeleteEntries);
        outbox.wishes.push_back(wish);
    }
    let is_reading = dailies.is_reading();
    let Some(attempts) = &mut dailies.attempts else { return };
    while let Some(wish) =
        outbox.wishes.pop_front_if(|wish| !is_reading || !matches!(wish, Wish::DeleteEntries))
    {
        outbox.grant(wish, attempts, &mut saver);
    }
}

fn send(
    (mut outbox, mut dailies, mut saver): (ResMut<Outbox>, ResMut<Dailies>, ResMut<Saver>),
    (server, now): (Res<Server>, Res<Now>),
    mut awake: ResMut<Awake>,
) {
    // A clock that is put back must not make the wait endless.
    let is_paused = outbox.pause.is_some_and(|(since, wait)| (now.get() - since).abs() < wait);
    if outbox.sent.is_some() || is_paused || server.0.is_none() || dailies.is_reading() {
        return;
    }
    let is_checked = std::mem::take(&mut outbox.is_checked);
    let Some(attempts) = &dailies.attempts else { return };
    let Some(letter) = outbox.next_letter(attempts) else { return };
    let is_unmarked = matches!(letter.subject, Subject::Entry(_))
        && outbox.identity.token(&letter.secret).is_none_or(|token| !token.has_posted);
    if is_unmarked {
        outbox.update(&mut saver, |identity| identity.token_mut(&letter.secret).has_posted = true);
    }
    // The reading comes after the writes, so a token is also safe before anything is sent under it.
    if !is_checked || is_unmarked {
        (outbox.is_checked, dailies.is_stale) = (true, true);
        awake.stay();
        return;
    }
    let (method, path, body) = match &letter.subject {
        Subject::Deletion => ("DELETE", "me".to_owned(), None),
        Subject::Name(name) => {
            ("PUT", "me".to_owned(), serde_json::to_string(&Profile { name: name.clone() }).ok())
        }
        Subject::Entry(daily) => {
            let entry = attempts.by_day[daily].submission(outbox.identity.name.clone());
            ("POST", format!("dailies/{daily}/entries"), serde_json::to_string(&entry).ok())
        }
    };
    let pending = server.call(method, &path, Some(letter.secret.clone()), body);
    outbox.sent = pending.map(|pending| (letter, pending));
}

fn hear(
    (mut outbox, mut dailies, mut standings): (ResMut<Outbox>, ResMut<Dailies>, ResMut<Standings>),
    (mut saver, now): (ResMut<Saver>, Res<Now>),
    mut screen: Reporter,
) {
    let Some((_, pending)) = &mut outbox.sent else { return };
    let answer = pending.answer();
    // With nobody watching, the next heartbeat is soon enough.
    if answer.is_some() || screen.dialog.is_some() {
        screen.awake.stay();
    }
    let Some(answer) = answer else { return };
    let Some((Letter { secret, subject }, _)) = outbox.sent.take() else { return };
    let refusal = match answer {
        Answer::Done(_) => None,
        Answer::Refused(reason) if !matches!(subject, Subject::Deletion) => Some(reason),
        // A deletion is never given up.
        Answer::Refused(cause) | Answer::Failed(cause) => {
            let wait = outbox.pause.map_or(FIRST_WAIT, |(_, wait)| LONGEST_WAIT.min(wait * 2));
            (outbox.fault, outbox.pause) = (Some(cause), Some((now.get(), wait)));
            return;
        }
    };
    (outbox.fault, outbox.pause) = (None, None);
    standings.refresh();
    match subject {
        Subject::Deletion => outbox
            .update(&mut saver, |identity| identity.token_mut(&secret).deletion_unsent = false),
        Subject::Name(sent) => {
            let is_outdated = sent != outbox.identity.name;
            outbox.update(&mut saver, |it| it.token_mut(&secret).name_unsent &= is_outdated);
            if let Some(reason) = refusal {
                screen.report(format!("The leaderboard refused your new name: {reason}."));
            }
        }
        Subject::Entry(daily) => {
            let attempt =
                dailies.attempts.as_mut().and_then(|attempts| attempts.by_day.get_mut(&daily));
            // It is no longer queued if the player has deleted their entries meanwhile.
            if let Some(attempt) = attempt.filter(|attempt| attempt.posting == Posting::Queued) {
                set_posting(attempt, refusal.map_or(Posting::Posted, Posting::Refused), &mut saver);
                screen
                    .announcement
                    .say(words::daily::posting(&attempt.posting, None).unwrap_or_default());
            }
        }
    }
}
