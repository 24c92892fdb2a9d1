//! What the server has yet to be told. It is saved before it is sent, and sent until it arrives.

use std::collections::VecDeque;

use chrono::{DateTime, TimeDelta, Utc};
use ehttp::Method;
use tablut_save::{Attempt, Attempts, Identity, Posting};
use tafl_daily::{Daily, Name, api::Profile};

use super::{attempts::Dailies, standings::Standings};
use crate::shell::{ApiCall, ApiResponse, TokenReplaced, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OutboxCommand>().init_resource::<Outbox>().add_systems(
        Update,
        (keep_tokens, run_commands, receive, send).chain().in_set(Step::Effects),
    );
}

/// The wait after a failure doubles from the first of these to the second.
const FIRST_WAIT: TimeDelta = TimeDelta::seconds(4);
const LONGEST_WAIT: TimeDelta = TimeDelta::minutes(2);

#[derive(Message, Clone, Debug)]
pub enum OutboxCommand {
    Post(Daily),
    Rename(Name),
    DeleteEntries,
}

#[derive(Resource, Default)]
pub struct Outbox {
    /// Why the last call did not get through.
    pub error: Option<String>,
    sent: Option<(OutboxRequest, ApiCall)>,
    /// When the last call failed, and how long to wait from then.
    pause: Option<(DateTime<Utc>, TimeDelta)>,
    /// A deletion waits for the store to be read, so that it covers what other windows have posted.
    commands: VecDeque<OutboxCommand>,
    /// The store has been read for the next call, which another window may have made or called off.
    is_checked: bool,
}

struct OutboxRequest {
    /// The token that it is sent under.
    secret: String,
    subject: Subject,
}

enum Subject {
    Deletion,
    Name(Name),
    Entry(Daily),
}

impl Outbox {
    /// How the posting of an attempt stands, and whether that is an error.
    pub fn posting_status(&self, posting: &Posting) -> Option<(String, bool)> {
        Some(match (posting, &self.error) {
            (Posting::Unasked, _) => return None,
            (Posting::Queued, None) => (t!("daily-posting"), false),
            (Posting::Queued, Some(cause)) => (t!("daily-post-failed", cause), true),
            (Posting::Posted, _) => (t!("daily-posted"), false),
            (Posting::Refused(reason), _) => (t!("daily-post-refused", reason), true),
        })
    }
}

/// A deletion goes first, so that it cannot take a later entry with it.
fn next_request(identity: &Identity, attempts: &Attempts) -> Option<OutboxRequest> {
    let deletion = identity.tokens().iter().find(|token| token.deletion_unsent);
    let renaming = identity.tokens().iter().find(|token| token.name_unsent);
    let queued = || attempts.by_day.values().rfind(|it| it.posting == Posting::Queued);
    let (secret, subject) = match (deletion, renaming) {
        (Some(token), _) => (token.secret.as_str(), Subject::Deletion),
        (_, Some(token)) => (token.secret.as_str(), Subject::Name(identity.name.clone())),
        _ => queued().map(|it| (it.secret(identity), Subject::Entry(it.daily)))?,
    };
    Some(OutboxRequest { secret: secret.to_owned(), subject })
}

fn set_posting(attempt: &mut Attempt, posting: Posting, saver: &mut Saver) {
    if attempt.posting != posting {
        let before = attempt.clone();
        attempt.posting = posting;
        saver.save(Some(&before), attempt);
    }
}

/// An attempt that names no token would otherwise follow the device's new one.
fn keep_tokens(
    mut replacements: MessageReader<TokenReplaced>,
    mut dailies: ResMut<Dailies>,
    mut saver: ResMut<Saver>,
) {
    for TokenReplaced(secret) in replacements.read() {
        let attempts =
            dailies.attempts.iter_mut().flat_map(|attempts| attempts.by_day.values_mut());
        for attempt in attempts.filter(|it| it.token.is_none() && it.posting != Posting::Unasked) {
            let before = attempt.clone();
            attempt.token = Some(secret.clone());
            saver.save(Some(&before), attempt);
        }
    }
}

fn run_commands(
    mut commands: MessageReader<OutboxCommand>,
    (mut outbox, mut dailies): (ResMut<Outbox>, ResMut<Dailies>),
    (mut identity, mut saver): (ResMut<PlayerIdentity>, ResMut<Saver>),
) {
    let is_deletion = |command: &OutboxCommand| matches!(command, OutboxCommand::DeleteEntries);
    for command in commands.read() {
        dailies.is_stale |= is_deletion(command);
        outbox.commands.push_back(command.clone());
    }
    let is_reading = dailies.is_reading();
    let Some(attempts) = &mut dailies.attempts else { return };
    while let Some(command) = outbox.commands.pop_front_if(|it| !is_reading || !is_deletion(it)) {
        let mut finished = attempts.by_day.values_mut().filter(|it| it.score().is_some());
        match command {
            OutboxCommand::Post(daily) => {
                let Some(attempt) = finished.find(|it| it.daily == daily) else { continue };
                let secret = attempt.secret(&identity).to_owned();
                identity.update(&mut saver, |it| it.token_mut(&secret).has_posted = true);
                set_posting(attempt, Posting::Queued, &mut saver);
            }
            OutboxCommand::Rename(name) => identity.update(&mut saver, |it| it.rename(name)),
            OutboxCommand::DeleteEntries => {
                identity.update(&mut saver, Identity::delete_entries);
                finished.for_each(|attempt| set_posting(attempt, Posting::Unasked, &mut saver));
            }
        }
        (outbox.pause, outbox.is_checked) = (None, false);
    }
}

fn send(
    (mut outbox, mut dailies): (ResMut<Outbox>, ResMut<Dailies>),
    (mut identity, mut saver): (ResMut<PlayerIdentity>, ResMut<Saver>),
    (server, clock): (Res<ServerUrl>, Res<WallClock>),
    mut redraw: ResMut<Redraw>,
) {
    // A clock that is put back must not make the wait endless.
    let left = outbox.pause.map(|(since, wait)| wait - (clock.get() - since).abs());
    if let Some(left) = left.and_then(|left| left.to_std().ok()).filter(|left| !left.is_zero()) {
        return redraw.request_after(left);
    }
    if outbox.sent.is_some() || server.0.is_none() || dailies.is_reading() {
        return;
    }
    let is_checked = std::mem::take(&mut outbox.is_checked);
    let Some(attempts) = &dailies.attempts else { return };
    let Some(request) = next_request(&identity, attempts) else { return };
    let is_unmarked = matches!(request.subject, Subject::Entry(_))
        && identity.token(&request.secret).is_none_or(|token| !token.has_posted);
    if is_unmarked {
        identity.update(&mut saver, |it| it.token_mut(&request.secret).has_posted = true);
    }
    // The read comes after the writes, so a token is also safe before anything is sent under it.
    if !is_checked || is_unmarked {
        (outbox.is_checked, dailies.is_stale) = (true, true);
        return redraw.request();
    }
    let (method, path, body) = match &request.subject {
        Subject::Deletion => (Method::DELETE, "me".to_owned(), None),
        Subject::Name(name) => (
            Method::PUT,
            "me".to_owned(),
            serde_json::to_string(&Profile { name: name.clone() }).ok(),
        ),
        Subject::Entry(daily) => {
            let entry = attempts.by_day[daily].submission(identity.name.clone());
            (Method::POST, format!("dailies/{daily}/entries"), serde_json::to_string(&entry).ok())
        }
    };
    outbox.sent = ApiCall::start(&server, method, &path, Some(&request.secret), body)
        .map(|call| (request, call));
}

fn receive(
    (mut outbox, mut dailies, mut standings): (ResMut<Outbox>, ResMut<Dailies>, ResMut<Standings>),
    (mut identity, mut saver, clock): (ResMut<PlayerIdentity>, ResMut<Saver>, Res<WallClock>),
    (mut navigator, mut announcer, mut redraw): (
        ResMut<Navigator>,
        ResMut<Announcer>,
        ResMut<Redraw>,
    ),
) {
    let Some((_, call)) = &mut outbox.sent else { return };
    let Some(response) = call.poll(&mut redraw) else { return };
    let Some((OutboxRequest { secret, subject }, _)) = outbox.sent.take() else { return };
    let refusal = match response {
        ApiResponse::Done(_) => None,
        ApiResponse::Refused(reason) if !matches!(subject, Subject::Deletion) => Some(reason),
        // A deletion is never given up.
        ApiResponse::Refused(cause) | ApiResponse::Failed(cause) => {
            let wait = outbox.pause.map_or(FIRST_WAIT, |(_, wait)| LONGEST_WAIT.min(wait * 2));
            (outbox.error, outbox.pause) = (Some(cause), Some((clock.get(), wait)));
            return;
        }
    };
    (outbox.error, outbox.pause) = (None, None);
    standings.refresh();
    match subject {
        Subject::Deletion => {
            identity.update(&mut saver, |it| it.token_mut(&secret).deletion_unsent = false)
        }
        Subject::Name(sent) => {
            let is_outdated = sent != identity.name;
            identity.update(&mut saver, |it| it.token_mut(&secret).name_unsent &= is_outdated);
            if let Some(reason) = refusal {
                navigator.report_error(t!("daily-rename-refused", reason));
            }
        }
        Subject::Entry(daily) => {
            let attempt =
                dailies.attempts.as_mut().and_then(|attempts| attempts.by_day.get_mut(&daily));
            // It is no longer queued if the player has deleted their entries meanwhile.
            if let Some(attempt) = attempt.filter(|attempt| attempt.posting == Posting::Queued) {
                set_posting(attempt, refusal.map_or(Posting::Posted, Posting::Refused), &mut saver);
                announcer.say(outbox.posting_status(&attempt.posting).unwrap_or_default().0);
            }
        }
    }
}
