//! Opens what comes from a file, the clipboard or a link: a game, a rules string or a backup.

use std::{collections::VecDeque, error::Error};

use tablut_save::{Backup, SavedGame, link};
use tafl_rules::{Game, Record, Variant};

use super::backup::MergeBackup;
use crate::{platform::FileEvent, shell::prelude::*, ui::KeyPress};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Incoming>()
        .add_key_help(|| t!("keys-paste"), || t!("shortcut-paste"))
        .add_systems(Update, (paste_by_key, receive, open).chain().in_set(Step::Input));
}

/// Games that have been read, and are yet to be looked for in the library.
#[derive(Resource, Default)]
struct Incoming {
    waiting: VecDeque<SavedGame>,
    search: ReadTask<SavedGame>,
}

enum Imported {
    Game(Box<Record>),
    Rules(Variant),
    Backup(Box<Backup>),
}

/// A browser sends what was pasted by itself.
fn paste_by_key(
    mut keys: MessageReader<KeyPress>,
    mut egui: Single<&mut bevy_egui::EguiContext>,
    mut files: MessageWriter<FileRequest>,
) {
    let is_pressed = keys.read().any(|press| press.command && press.letter() == Some('v'));
    if is_pressed && !IS_WEB && !egui.get_mut().text_edit_focused() {
        files.write(FileRequest::Paste);
    }
}

fn receive(
    mut events: MessageReader<FileEvent>,
    (session, clock): (Res<Session>, Res<WallClock>),
    mut variants: MessageWriter<ProposeVariant>,
    mut backups: MessageWriter<MergeBackup>,
    mut incoming: ResMut<Incoming>,
    mut navigator: ResMut<Navigator>,
    mut redraw: ResMut<Redraw>,
) {
    for event in events.read() {
        let FileEvent::Bytes(bytes) = event else { continue };
        redraw.request();
        match read(bytes, session.present().variant()) {
            Ok(Imported::Game(record)) => incoming.waiting.push_back(SavedGame::of_import(
                clock.get(),
                session.own().matchup,
                *record,
            )),
            Ok(Imported::Rules(variant)) => _ = variants.write(ProposeVariant(variant)),
            Ok(Imported::Backup(backup)) => _ = backups.write(MergeBackup(*backup)),
            Err(cause) => navigator.report_error(t!("import-failed", cause = cause.to_string())),
        }
    }
}

/// One game a frame, so that each is saved before the next is looked for.
fn open(
    mut incoming: ResMut<Incoming>,
    saver: Res<Saver>,
    mut opens: MessageWriter<OpenGame>,
    mut redraw: ResMut<Redraw>,
) {
    if incoming.search.is_pending() {
        opens.write_batch(incoming.search.poll(&mut redraw).and_then(Result::ok).map(OpenGame));
    } else if let Some(saved) = incoming.waiting.pop_front() {
        incoming
            .search
            .start(&saver, |store| async move { Ok(saved.or_stored_copy(&store).await) });
        redraw.request();
    }
}

/// Bare moves are taken to be of the `usual` variant.
fn read(bytes: &[u8], usual: &Variant) -> Result<Imported, Box<dyn Error>> {
    let too_large = |limit: usize| Err(t!("cause-too-large", mebibytes = limit >> 20).into());
    if bytes.len() > Backup::MAX_BYTES {
        return too_large(Backup::MAX_BYTES);
    }
    let text = Record::decode(bytes)?;
    match text.trim_start_matches('\u{feff}') {
        text if Backup::is_meant_by(text) => Ok(Imported::Backup(Backup::read(text)?.into())),
        _ if bytes.len() > Record::MAX_BYTES => too_large(Record::MAX_BYTES),
        text if text.trim().is_empty() => Err(t!("import-empty").into()),
        text if let Ok(variant) = text.parse() => Ok(Imported::Rules(variant)),
        text if let Some(linked) = link::read(text) => {
            Ok(Imported::Game(Record::from(linked?).into()))
        }
        text => Ok(Imported::Game(Record::read(text, &Game::new(usual.clone()))?.into())),
    }
}
