//! Games on their way in and out: files, the clipboard and links. The platform carries them.

use std::{collections::VecDeque, error::Error};

use bevy::prelude::*;
use tablut_save::{Backup, SavedGame, link};
use tafl_rules::{Game, Record};

use crate::{
    action::Action,
    backup::Import,
    clock::Now,
    dialog::{Dialog, Reporter},
    frame::{Awake, Step},
    play::{GameInHand, Plan},
    saving::{Reading, Saver},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Transfer>()
        .add_message::<Arrival>()
        .init_resource::<Incoming>()
        .add_systems(Update, (receive, open).chain().in_set(Step::Input));
}

/// What the platform is asked to do.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Transfer {
    OpenFile,
    Paste,
    /// A browser answers this key with an event of its own.
    PasteKey,
    SaveFile {
        name: String,
        text: String,
    },
    Copy(String),
    /// The fragment of a link to this page.
    CopyLink(String),
}

impl Transfer {
    pub fn save(saved: &SavedGame) -> Self {
        Self::SaveFile { name: saved.file_name(), text: saved.export().to_string() }
    }
}

/// What the platform brings back.
#[derive(Message, Clone, Debug)]
pub enum Arrival {
    /// From a file, the clipboard or the page's address.
    Bytes(Vec<u8>),
    /// A sentence on what went wrong.
    Report(String),
    /// A sentence on what was done.
    Success(String),
}

/// Games that have been read, and are yet to be looked for in the library.
#[derive(Resource, Default)]
struct Incoming {
    waiting: VecDeque<SavedGame>,
    search: Reading<SavedGame>,
}

fn receive(
    mut arrivals: MessageReader<Arrival>,
    (game, now): (Res<GameInHand>, Res<Now>),
    (mut actions, mut imports): (MessageWriter<Action>, MessageWriter<Import>),
    mut incoming: ResMut<Incoming>,
    mut screen: Reporter,
) {
    for arrival in arrivals.read() {
        screen.awake.stay();
        match arrival {
            Arrival::Report(report) => screen.report(report.clone()),
            Arrival::Success(text) => screen.confirm(text.clone()),
            Arrival::Bytes(bytes) => match import(bytes, &game, (**screen.dialog).as_ref(), &now) {
                Ok(Opened::Game(saved)) => incoming.waiting.push_back(*saved),
                Ok(Opened::Rules(plan)) => _ = actions.write(Action::Open(Dialog::NewGame(plan))),
                Ok(Opened::Backup(backup)) => _ = imports.write(Import(*backup)),
                Err(cause) => screen.report(format!("That cannot be opened: {cause}.")),
            },
        }
    }
}

/// One game a frame, so that each is saved before the next is looked for.
fn open(
    mut incoming: ResMut<Incoming>,
    saver: Res<Saver>,
    mut actions: MessageWriter<Action>,
    mut awake: ResMut<Awake>,
) {
    if incoming.search.is_pending() {
        let found = incoming.search.poll(&mut awake).and_then(Result::ok);
        actions.write_batch(found.map(|saved| Action::Resume(saved.into())));
    } else if let Some(saved) = incoming.waiting.pop_front() {
        incoming
            .search
            .start(&saver, |store| async move { Ok(saved.or_stored_copy(&store).await) });
        awake.stay();
    }
}

enum Opened {
    Game(Box<SavedGame>),
    Rules(Plan),
    Backup(Box<Backup>),
}

/// Nothing changes until all of it has been read.
fn import(
    bytes: &[u8],
    game: &GameInHand,
    dialog: Option<&Dialog>,
    now: &Now,
) -> Result<Opened, Box<dyn Error>> {
    let too_large = |limit: usize| format!("it is larger than the limit of {} MiB", limit >> 20);
    if bytes.len() > Backup::MAX_BYTES {
        return Err(too_large(Backup::MAX_BYTES).into());
    }
    let text = Record::decode(bytes)?;
    match text.trim_start_matches('\u{feff}') {
        text if Backup::is_meant_by(text) => Ok(Opened::Backup(Backup::read(text)?.into())),
        _ if bytes.len() > Record::MAX_BYTES => Err(too_large(Record::MAX_BYTES).into()),
        text if text.trim().is_empty() => Err("it is empty".into()),
        text => import_game(text, game, dialog, now),
    }
}

/// Bare moves are taken to be of the variant in hand.
fn import_game(
    text: &str,
    game: &GameInHand,
    dialog: Option<&Dialog>,
    now: &Now,
) -> Result<Opened, Box<dyn Error>> {
    if let Ok(variant) = text.parse() {
        let matchup = match dialog {
            Some(Dialog::NewGame(plan) | Dialog::Variants(plan) | Dialog::HouseRules(plan, _)) => {
                plan.matchup
            }
            _ => game.own().matchup,
        };
        return Ok(Opened::Rules(Plan::fresh(&variant, matchup)));
    }
    let record = match link::read(text) {
        Some(linked) => linked?.into(),
        None => Record::read(text, &Game::new(game.present().variant().clone()))?,
    };
    Ok(Opened::Game(SavedGame::of_import(now.get(), game.own().matchup, record).into()))
}
