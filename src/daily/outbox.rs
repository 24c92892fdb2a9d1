//! What the server has yet to be told. It is saved before it is sent, and sent until it is heard.

use bevy::prelude::*;
use chrono::{DateTime, TimeDelta, Utc};
use tablut_save::{Attempts, Identity, Posting};
use tafl_daily::{Daily, Name, api::Profile};

use super::{
    Dailies, Server, Standings,
    server::{Answer, Pending},
};
use crate::{
    clock::Now,
    dialog::OpenDialog,
    frame::{Awake, Step},
    narration::Announcement,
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
}

enum Letter {
    Deletion,
    Name(Name),
    Entry(Daily),
}

impl Outbox {
    /// A new identity is saved only once the player does something with it.
    pub fn new(identity: Option<Identity>) -> Self {
        let identity = identity
            .unwrap_or_else(|| Identity::new(rand::random(), Name::generated(rand::random())));
        Self { identity, fault: None, sent: None, pause: None }
    }

    /// Takes another window's or device's identity, unless this one is the only key to some entries.
    /// What the other had yet to send is its own business.
    pub fn adopt(&mut self, other: Identity) -> bool {
        let is_free = !self.identity.has_posted
            && !self.identity.deletion_unsent
            && other.token != self.identity.token;
        if is_free {
            self.identity = Identity { name_unsent: false, deletion_unsent: false, ..other };
        }
        is_free
    }

    /// A deletion goes first, so that it cannot take a later entry with it.
    fn next_letter(
        &self,
        attempts: &Attempts,
    ) -> Option<(Letter, &'static str, String, Option<String>)> {
        let name = || self.identity.name.clone();
        if self.identity.deletion_unsent {
            return Some((Letter::Deletion, "DELETE", "me".into(), None));
        }
        if self.identity.name_unsent {
            return Some((
                Letter::Name(name()),
                "PUT",
                "me".into(),
                serde_json::to_string(&Profile { name: name() }).ok(),
            ));
        }
        let attempt =
            attempts.by_day.values().rfind(|attempt| attempt.posting == Posting::Queued)?;
        let body = serde_json::to_string(&attempt.submission(name())).ok();
        Some((
            Letter::Entry(attempt.daily),
            "POST",
            format!("dailies/{}/entries", attempt.daily),
            body,
        ))
    }
}

fn grant_wishes(
    mut wishes: MessageReader<Wish>,
    mut outbox: ResMut<Outbox>,
    mut dailies: ResMut<Dailies>,
    saver: Res<Saver>,
) {
    let Some(attempts) = &mut dailies.attempts else { return };
    for wish in wishes.read().cloned() {
        let identity = &mut outbox.identity;
        match &wish {
            Wish::Post(_) => identity.has_posted = true,
            Wish::Rename(name) => {
                (identity.name, identity.name_unsent) = (name.clone(), identity.has_posted)
            }
            Wish::DeleteEntries => {
                (identity.has_posted, identity.name_unsent, identity.deletion_unsent) =
                    (false, false, true)
            }
        }
        // The token is safe before anything is sent under it.
        saver.write(identity);
        for attempt in attempts.by_day.values_mut().filter(|attempt| attempt.score().is_some()) {
            let posting = match wish {
                Wish::Post(daily) if daily == attempt.daily => Posting::Queued,
                Wish::DeleteEntries => Posting::Unasked,
                _ => continue,
            };
            if attempt.posting != posting {
                attempt.posting = posting;
                saver.write(attempt);
            }
        }
        outbox.pause = None;
    }
}

fn send(mut outbox: ResMut<Outbox>, dailies: Res<Dailies>, server: Res<Server>, now: Res<Now>) {
    // A clock that is put back must not make the wait endless.
    let is_paused = outbox.pause.is_some_and(|(since, wait)| (now.get() - since).abs() < wait);
    if outbox.sent.is_some() || is_paused || server.0.is_none() {
        return;
    }
    if let Some((letter, method, path, body)) =
        dailies.attempts.as_ref().and_then(|attempts| outbox.next_letter(attempts))
    {
        outbox.sent = server
            .call(method, &path, Some(outbox.identity.token.clone()), body)
            .map(|pending| (letter, pending));
    }
}

fn hear(
    (mut outbox, mut dailies, mut standings): (ResMut<Outbox>, ResMut<Dailies>, ResMut<Standings>),
    (saver, now, dialog): (Res<Saver>, Res<Now>, Res<OpenDialog>),
    mut announcement: ResMut<Announcement>,
    mut awake: ResMut<Awake>,
) {
    let Some((_, pending)) = &mut outbox.sent else { return };
    let answer = pending.answer();
    // With nobody watching, the next heartbeat is soon enough.
    if answer.is_some() || dialog.is_some() {
        awake.stay();
    }
    let Some(answer) = answer else { return };
    let Some((letter, _)) = outbox.sent.take() else { return };
    let posting = match answer {
        Answer::Done(_) => Posting::Posted,
        Answer::Refused(reason) if !matches!(letter, Letter::Deletion) => Posting::Refused(reason),
        // A deletion is never given up.
        Answer::Refused(cause) | Answer::Failed(cause) => {
            let wait = outbox.pause.map_or(FIRST_WAIT, |(_, wait)| LONGEST_WAIT.min(wait * 2));
            (outbox.fault, outbox.pause) = (Some(cause), Some((now.get(), wait)));
            return;
        }
    };
    (outbox.fault, outbox.pause) = (None, None);
    standings.refresh();
    let identity = &mut outbox.identity;
    match letter {
        Letter::Deletion => identity.deletion_unsent = false,
        Letter::Name(sent) => identity.name_unsent &= sent != identity.name,
        Letter::Entry(daily) => {
            let attempt =
                dailies.attempts.as_mut().and_then(|attempts| attempts.by_day.get_mut(&daily));
            // It is no longer queued if the player has deleted their entries meanwhile.
            if let Some(attempt) = attempt.filter(|attempt| attempt.posting == Posting::Queued) {
                attempt.posting = posting;
                saver.write(attempt);
                announcement.say(words::daily::posting(&attempt.posting, None).unwrap_or_default());
            }
        }
    }
    saver.write(identity);
}
