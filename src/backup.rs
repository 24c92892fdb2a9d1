//! Exports everything on the device to one file, and merges such a file in.

use bevy::prelude::*;
use tablut_save::{Backup, Merge, Settings, Stored};

use crate::{
    clock::Now,
    daily::{Dailies, Outbox},
    frame::{Awake, Step},
    library::Errand,
    play::{GameInHand, Request},
    preferences::Preferences,
    saving::{Reading, Saver},
    study::Learnt,
    transfer::{Arrival, Transfer},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Export>()
        .add_message::<Import>()
        .add_systems(Update, (export, import).in_set(Step::Exchange));
}

#[derive(Message)]
pub struct Export;

#[derive(Message)]
pub struct Import(pub Backup);

fn export(
    mut wishes: MessageReader<Export>,
    mut reading: Local<Reading<(String, usize)>>,
    (mut saver, mut outbox, now): (ResMut<Saver>, ResMut<Outbox>, Res<Now>),
    mut transfers: MessageWriter<Transfer>,
    mut arrivals: MessageWriter<Arrival>,
    mut awake: ResMut<Awake>,
) {
    if wishes.read().last().is_some() {
        // With the token in the file, another device posts these Dailies as this one would.
        outbox.update(&mut saver, |_| {});
        reading.start(&saver, |store| async move { Backup::write(&store).await });
    }
    let report = match reading.poll(&mut awake) {
        Some(Ok((text, left_out))) => {
            transfers.write(Transfer::SaveFile {
                name: now
                    .get()
                    .with_timezone(&chrono::Local)
                    .format("tablut-%Y-%m-%d.json")
                    .to_string(),
                text,
            });
            (left_out > 0).then(|| {
                format!("Left out: {} that cannot be opened.", words::counted(left_out, "record"))
            })
        }
        Some(Err(cause)) => Some(format!("The backup cannot be made: {cause}.")),
        None => None,
    };
    arrivals.write_batch(report.map(Arrival::Report));
}

fn import(
    mut imports: ResMut<Messages<Import>>,
    mut reading: Local<Reading<(Backup, Merge)>>,
    (mut saver, game): (ResMut<Saver>, Res<GameInHand>),
    (mut dailies, mut outbox, mut preferences, mut learnt): (
        ResMut<Dailies>,
        ResMut<Outbox>,
        ResMut<Preferences>,
        ResMut<Learnt>,
    ),
    (mut requests, mut errands): (MessageWriter<Request>, MessageWriter<Errand>),
    mut arrivals: MessageWriter<Arrival>,
    mut awake: ResMut<Awake>,
) {
    for Import(backup) in imports.drain() {
        reading.start(&saver, |store| async move {
            backup.merge(&store).await.map(|merge| (backup, merge))
        });
    }
    let (backup, Merge { changes, games, attempts, identity }) = match reading.poll(&mut awake) {
        Some(Ok(merged)) => merged,
        Some(Err(cause)) => {
            arrivals.write(Arrival::Report(format!("The backup cannot be merged: {cause}.")));
            return;
        }
        None => return,
    };
    changes.into_iter().for_each(|change| saver.apply(change, true));
    let mut said = vec![format!(
        "Merged in: {} and {}.",
        words::counted(games.len(), "game"),
        words::counted(attempts.len(), "Daily result")
    )];
    let before = learnt.clone();
    backup.progress.iter().for_each(|progress| learnt.merge(progress));
    if (&before.lessons, &before.puzzles) != (&learnt.lessons, &learnt.puzzles) {
        said.push("Its lessons and puzzles were added.".to_owned());
    }
    match backup.settings.filter(|settings| *settings != preferences.0) {
        Some(settings) if preferences.0 == Settings::default() => {
            preferences.0 = settings;
            said.push("Its settings are now in use.".to_owned());
        }
        Some(_) => said.push("This device’s settings were kept.".to_owned()),
        None => {}
    }
    if let Some(identity) = identity {
        said.extend(identity.has_posted().then(|| {
            format!("You post as “{}”, and can rename or delete the leaderboard entries of both devices here.", identity.name)
        }));
        outbox.identity = identity;
    }
    arrivals.write(Arrival::Success(said.join(" ")));
    if let Some(known) = &mut dailies.attempts {
        known.by_day.extend(attempts.into_iter().map(|attempt| (attempt.daily, attempt)));
    }
    let in_hand = games.into_iter().find(|saved| saved.key() == game.own().key());
    requests.write_batch(in_hand.map(|saved| Request::Open(saved.into())));
    errands.write_batch([Errand::Fetch(0), Errand::CountResults]);
}
