//! Games on their way in and out: files, the clipboard and links. The platform carries them.

use std::error::Error;

use bevy::prelude::*;
use tablut_save::{Backup, SavedGame, link};
use tafl_rules::{Game, Record};

use crate::{
    action::Action,
    backup::Import,
    clock::Now,
    dialog::{Dialog, Reporter},
    frame::Step,
    play::{GameInHand, Plan},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Transfer>()
        .add_message::<Arrival>()
        .add_systems(Update, receive.in_set(Step::Input));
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

fn receive(
    mut arrivals: MessageReader<Arrival>,
    (game, now): (Res<GameInHand>, Res<Now>),
    (mut actions, mut imports): (MessageWriter<Action>, MessageWriter<Import>),
    mut screen: Reporter,
) {
    for arrival in arrivals.read() {
        screen.awake.stay();
        match arrival {
            Arrival::Report(report) => screen.report(report.clone()),
            Arrival::Success(text) => screen.confirm(text.clone()),
            Arrival::Bytes(bytes) => match import(bytes, &game, (**screen.dialog).as_ref(), &now) {
                Ok(Opened::Game(action)) => _ = actions.write(action),
                Ok(Opened::Backup(backup)) => _ = imports.write(Import(*backup)),
                Err(cause) => screen.report(format!("That cannot be opened: {cause}.")),
            },
        }
    }
}

enum Opened {
    Game(Action),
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
        text => import_game(text, game, dialog, now).map(Opened::Game),
    }
}

/// Bare moves are taken to be of the variant in hand.
fn import_game(
    text: &str,
    game: &GameInHand,
    dialog: Option<&Dialog>,
    now: &Now,
) -> Result<Action, Box<dyn Error>> {
    if let Ok(variant) = text.parse() {
        let matchup = match dialog {
            Some(Dialog::NewGame(plan) | Dialog::Variants(plan) | Dialog::HouseRules(plan, _)) => {
                plan.matchup
            }
            _ => game.own().matchup,
        };
        return Ok(Action::Open(Dialog::NewGame(Plan::fresh(&variant, matchup))));
    }
    let record = match link::read(text) {
        Some(linked) => linked?.into(),
        None => Record::read(text, &Game::new(game.present().variant().clone()))?,
    };
    // The computer must not start to play in somebody else's game.
    let matchup = game.own().matchup.two_players();
    let saved = SavedGame::new(now.get(), rand::random(), matchup, record);
    Ok(Action::Resume(SavedGame { imported: true, ..saved }.into()))
}
