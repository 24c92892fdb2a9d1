//! Opens what comes from a file, the clipboard or a link: games, a study, a rules string or a backup.

use std::{collections::VecDeque, error::Error};

use tablut_save::{Backup, Change, ImportIndex, SavedGame, Shared, link};
use tafl_rules::{Entry, Game, Reader, Reading, Record, RecordError, Variant};

use super::{backup::MergeBackup, bulk_import::ImportGames};
use crate::{
    platform::FileEvent,
    shell::{ShowStudy, prelude::*, variant_card},
    ui::KeyPress,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Incoming>()
        .add_route(Route::ChooseImport, choose)
        .add_key_help(|| t!("keys-paste"), || t!("shortcut-paste"))
        .add_systems(
            Update,
            (paste_by_key, receive, open, open_shared).chain().in_set(Step::Input),
        );
}

#[derive(Resource, Default)]
struct Incoming {
    /// Games that are yet to be looked for in the library, each with what the player should be told.
    waiting: VecDeque<(Record, Option<Notice>)>,
    search: ReadTask<(SavedGame, Option<Notice>)>,
    /// One text as each of the games that it fits.
    choices: Vec<Record>,
    /// Analyses and studies that are yet to be compared with those in the library.
    shared: VecDeque<Shared>,
    adoption: ReadTask<(Shared, Option<Change>)>,
}

enum Notice {
    News(String),
    Warning(String),
}

enum Imported {
    Game(Box<Reading>),
    Games(Vec<Entry>),
    Shared(Shared),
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
    session: Res<Session>,
    mut incoming: ResMut<Incoming>,
    mut navigator: ResMut<Navigator>,
    mut redraw: ResMut<Redraw>,
    (mut variants, mut backups): (MessageWriter<ProposeVariant>, MessageWriter<MergeBackup>),
    mut files: MessageWriter<ImportGames>,
) {
    for event in events.read() {
        let FileEvent::Bytes(bytes) = event else { continue };
        redraw.request();
        // Moves that name no game are most likely of the one that the player has open.
        let reader = Reader::new(Game::new(session.present().variant().clone()));
        let taken = read(bytes, &reader).and_then(|imported| {
            match imported {
                Imported::Game(reading) => incoming.take(*reading, &reader, &mut navigator)?,
                Imported::Games(entries) => _ = files.write(ImportGames { entries, reader }),
                Imported::Shared(shared) => incoming.shared.push_back(shared),
                Imported::Rules(variant) => _ = variants.write(ProposeVariant(variant)),
                Imported::Backup(backup) => _ = backups.write(MergeBackup(*backup)),
            }
            Ok(())
        });
        if let Err(cause) = taken {
            navigator.report_error(t!("import-failed", cause = errors::any(&*cause)));
        }
    }
}

impl Incoming {
    fn take(
        &mut self,
        reading: Reading,
        reader: &Reader,
        navigator: &mut Navigator,
    ) -> Result<(), RecordError> {
        match reading {
            Reading::Whole(record) => self.waiting.push_back((record, None)),
            Reading::Assumed(record) => {
                let start = record.game.position().rewound_to(0);
                let game = terms::variant(start.variant());
                let notice = match start.to_move() == start.variant().rules().first {
                    // The header has been naming this game all along.
                    true if start.variant() == reader.fallback.position().variant() => None,
                    true => Some(t!("import-assumed", game)),
                    false => Some(t!("import-assumed-attackers-first", game)),
                };
                self.waiting.push_back((record, notice.map(Notice::News)));
            }
            Reading::Partial(record, error) => {
                let notice = t!("import-partial", cause = errors::record(&error));
                self.waiting.push_back((record, Some(Notice::Warning(notice))));
            }
            Reading::Ambiguous(records) => {
                self.choices = records;
                navigator.open(Route::ChooseImport);
            }
            Reading::Refused(error) => return Err(error),
            _ => {}
        }
        Ok(())
    }
}

fn choose(mut modals: Modals, mut incoming: ResMut<Incoming>) {
    let modal = Modal::new(label!("import-choose-title"), 460.0);
    modals.show(modal.with_footer(Footer::Cancel(label!("cancel"))), |ui, navigator| {
        widgets::prose(ui, &t!("import-choose"));
        if let Some(record) = choose_among(ui, &mut incoming.choices) {
            incoming.waiting.push_back((record, None));
            navigator.back();
        }
    });
}

/// Shows the game of each record, and takes out the one that the player presses.
pub fn choose_among(ui: &mut Ui, records: &mut Vec<Record>) -> Option<Record> {
    let variants: Vec<_> = records.iter().map(|it| it.game.position().variant().clone()).collect();
    variant_card::grid(ui, &variants, None).map(|index| records.swap_remove(index))
}

/// One game a frame, so that each is saved before the next is looked for.
fn open(
    mut incoming: ResMut<Incoming>,
    (saver, session, clock): (Res<Saver>, Res<Session>, Res<WallClock>),
    mut opens: MessageWriter<OpenGame>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
) {
    if incoming.search.is_pending() {
        if let Some(Ok((saved, notice))) = incoming.search.poll(&mut redraw) {
            opens.write(OpenGame(saved));
            match notice {
                Some(Notice::News(text)) => notices.push_news(text),
                Some(Notice::Warning(text)) => notices.push_front(text),
                None => {}
            }
        }
    } else if let Some((record, notice)) = incoming.waiting.pop_front() {
        let saved = SavedGame::of_import(clock.get(), session.own().matchup, record);
        incoming.search.start(&saver, |store| async move {
            Ok((ImportIndex::stored_copy(&store, saved).await, notice))
        });
        redraw.request();
    }
}

fn open_shared(
    mut incoming: ResMut<Incoming>,
    mut saver: ResMut<Saver>,
    mut commands: Commands,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(Ok((shared, change))) = incoming.adoption.poll(&mut redraw) {
        change.into_iter().for_each(|change| saver.apply(change, true));
        match shared {
            Shared::Analysis(saved) => _ = commands.write_message(OpenGame(*saved)),
            Shared::Study(study) => _ = commands.write_message(ShowStudy(study)),
        }
    }
    if !incoming.adoption.is_pending()
        && let Some(shared) = incoming.shared.pop_front()
    {
        // It opens even if the store cannot be read.
        incoming.adoption.start(&saver, |store| async move {
            Ok(shared.clone().adopt(&store).await.unwrap_or((shared, None)))
        });
        redraw.request();
    }
}

fn read(bytes: &[u8], reader: &Reader) -> Result<Imported, Box<dyn Error>> {
    if bytes.len() > Backup::MAX_BYTES {
        return Err(t!("cause-too-large", mebibytes = Backup::MAX_BYTES >> 20).into());
    }
    let text = Record::decode(bytes)?;
    Ok(match text.trim_start_matches('\u{feff}') {
        text if let Some(shared) = Shared::read(text) => Imported::Shared(shared?),
        text if Backup::is_meant_by(text) => Imported::Backup(Backup::read(text)?.into()),
        text if text.len() <= Record::MAX_BYTES && text.trim().is_empty() => {
            return Err(t!("import-empty").into());
        }
        text if let Ok(variant) = text.parse() => Imported::Rules(variant),
        text if let Some(linked) = link::read(text) => {
            Imported::Game(Reading::Whole(linked?.into()).into())
        }
        text => match Record::split(text)? {
            entries if entries.len() > 1 => Imported::Games(entries),
            _ => Imported::Game(reader.read(text).into()),
        },
    })
}
