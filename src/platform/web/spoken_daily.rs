//! The Daily and its leaderboard through the page's controls, for a screen reader.

use bevy::prelude::*;
use serde::Deserialize;
use tafl_daily::Daily;

use crate::{
    action::Action,
    clock::Now,
    daily::{Dailies, Outbox, Server, Standings, Wish},
    dialog::{DailyPage, Dialog},
    frame::Step,
    narration::Announcement,
    transfer::Transfer,
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Command>().add_systems(Update, obey.in_set(Step::Decide));
}

/// More would be too long to listen to.
const LEADERS_READ: usize = 10;

#[derive(Message, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Play,
    Share,
    Post,
    Leaders,
    Rename,
    Delete,
}

fn obey(
    mut commands: MessageReader<Command>,
    (dailies, outbox, standings): (Res<Dailies>, Res<Outbox>, Res<Standings>),
    (now, server): (Res<Now>, Res<Server>),
    mut actions: MessageWriter<Action>,
    mut announcement: ResMut<Announcement>,
    mut awaits_leaders: Local<bool>,
) {
    if let Some(answer) = standings.answer.as_ref().filter(|_| *awaits_leaders) {
        *awaits_leaders = false;
        announcement.say(answer.as_ref().map_or_else(
            |cause| words::daily::unreachable(cause),
            |board| {
                let leaders = board.top.iter().take(LEADERS_READ).map(|entry| {
                    format!(" {}: {}, {} points.", entry.rank, entry.name, entry.score)
                });
                words::daily::standing(board) + &leaders.collect::<String>()
            },
        ));
        actions.write(Action::Close);
    }
    let Some(attempts) = &dailies.attempts else { return };
    for command in commands.read() {
        let Ok(today) = Daily::at(now.get()) else {
            announcement.say(words::daily::NO_DAILY.to_owned());
            continue;
        };
        let latest = attempts
            .by_day
            .values()
            .rfind(|attempt| attempt.score().is_some() && now.get() < attempt.daily.closes());
        let unfinished = "Finish today’s Daily first.";
        let action = match command {
            Command::Play => Ok(Action::PlayDaily(today)),
            Command::Share => latest
                .and_then(|attempt| words::daily::share(attempt, attempts.streak(today)))
                .map(|text| Action::Transfer(Transfer::Copy(text)))
                .ok_or(unfinished),
            _ if server.0.is_none() => Err("This copy of Tablut has no leaderboard server."),
            Command::Post => {
                latest.map(|attempt| Action::Wish(Wish::Post(attempt.daily))).ok_or(unfinished)
            }
            Command::Leaders => {
                *awaits_leaders = true;
                Ok(Action::ShowDaily(DailyPage::Leaderboard))
            }
            Command::Rename => Ok(Action::Open(Dialog::Rename(
                outbox.identity.name.to_string(),
                DailyPage::Play,
                today,
            ))),
            Command::Delete => Ok(Action::Open(Dialog::DeleteEntries(today))),
        };
        match action {
            Ok(action) => _ = actions.write(action),
            Err(reason) => announcement.say(reason.to_owned()),
        }
    }
}
