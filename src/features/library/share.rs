//! Taking the game or the position on the board elsewhere.

use tablut_diagram::Diagram;
use tablut_save::{SavedGame, Stored, Study, link};
use tafl_rules::{Game, Record};

use super::summary;
use crate::shell::prelude::*;

/// What is slow to work out, for one revision of the session.
pub struct Checked {
    revision: (u64, tablut_text::Language),
    replays_in_opentafl: bool,
    link: Result<FileRequest, String>,
}

pub fn draw(
    mut pages: Pages,
    session: Res<Session>,
    (slots, preferences): (Res<Slots>, Res<Preferences>),
    (server, device): (Res<ServerUrl>, Res<Device>),
    mut commands: Commands,
    mut checked: Local<Option<Checked>>,
) {
    let (saved, revision) = (session.on_board(), (session.revision(), tablut_text::language()));
    checked.take_if(|checked| checked.revision != revision);
    let checked = checked.get_or_insert_with(|| Checked {
        revision,
        replays_in_opentafl: saved.export().replays_in_opentafl(),
        link: library_page::copy_link(&server, &link::of_game(saved)),
    });
    pages.show(library_page::page(), |ui, navigator| {
        if !session.permissions().export {
            return widgets::prose(ui, &t!("share-unavailable"));
        }
        widgets::heading(ui, &summary::title(saved));
        let requests = [
            whole_game(ui, saved, &slots, checked, library_page::has_links(&server)),
            position(ui, &session, &server),
            diagram(ui, &session, &device),
        ];
        requests.into_iter().flatten().for_each(|request| _ = commands.write_message(request));

        let (row, shown) = (widgets::captioned_row(ui, &t!("share-onward")), session.shown());
        let offered = [
            (!session.is_activity()).then(|| label!("analyse")),
            shown.outcome().is_none().then(|| label!("play-from-here")),
        ];
        let [analyse, play] = widgets::buttons(ui, row, offered);
        if analyse {
            commands.write_message(StartAnalysis);
        }
        if play {
            let setup = GameSetup::from_position(shown.clone(), preferences.matchup);
            commands.write_message(ProposeGame(setup));
        }
        let add = match (session.is_activity(), shown.outcome()) {
            (true, Some(_)) => widgets::button(ui, row, label!("study-add")),
            _ => widgets::wide_button(ui, label!("study-add"), ButtonStyle::Plain),
        };
        if add {
            navigator.open(Route::AddToStudy);
        }
    });
}

fn whole_game(
    ui: &mut Ui,
    saved: &SavedGame,
    slots: &Slots,
    checked: &Checked,
    has_links: bool,
) -> Option<FileRequest> {
    let record = || {
        let mut record = saved.export();
        slots.review.iter().for_each(|review| review.annotate(&mut record));
        record.to_string()
    };
    let row = widgets::captioned_row(ui, &t!("share-game"));
    let link = checked.link.as_ref().ok().filter(|_| has_links);
    let offered = [
        Some(label!("share-save")),
        Some(label!("share-copy-game")),
        link.map(|_| label!("share-copy-link")),
    ];
    let [save, copy, copy_link] = widgets::buttons(ui, row, offered);
    if !checked.replays_in_opentafl {
        widgets::status_note(ui, &t!("share-not-for-opentafl"), true);
    }
    if let Some(cause) = checked.link.as_ref().err().filter(|_| has_links) {
        widgets::status_note(ui, cause, true);
    }
    // A record has no place for drawings.
    let needs_study_file = checked.link.is_err() || !saved.markup.is_empty();
    if needs_study_file && widgets::wide_button(ui, label!("share-study-file"), ButtonStyle::Plain)
    {
        let name = tablut_diagram::heading(saved).unwrap_or_default();
        let mut study = Study::new(saved.started, saved.seed, name);
        study.put(None, saved.to_analysis(saved.started, saved.seed));
        let name = saved.file_name().replace(".otg", ".json");
        return Some(FileRequest::SaveFile { name, text: study.encode().ok()? });
    }
    (save.then(|| FileRequest::SaveFile { name: saved.file_name(), text: record() }))
        .or(copy.then(|| FileRequest::Copy(record())))
        .or(link.filter(|_| copy_link).cloned())
}

fn position(ui: &mut Ui, session: &Session, server: &ServerUrl) -> Option<FileRequest> {
    let shown = Some(session.shown()).filter(|shown| shown.outcome().is_none())?;
    let position = Game::from(shown.without_history().ok()?);
    let row = widgets::captioned_row(ui, &t!("share-position"));
    let link = library_page::has_links(server).then(|| label!("share-copy-position-link"));
    match widgets::buttons(ui, row, [Some(label!("share-copy-position")), link]) {
        [true, _] => Some(FileRequest::Copy(Record::from(position).to_string())),
        [_, true] => library_page::copy_link(server, &link::fragment(&position)).ok(),
        _ => None,
    }
}

fn diagram(ui: &mut Ui, session: &Session, device: &Device) -> Option<FileRequest> {
    let row = widgets::captioned_row(ui, &t!("share-diagram"));
    let share = device.can_share.then(|| label!("share-picture"));
    let pressed =
        widgets::buttons(ui, row, [Some(label!("share-png")), Some(label!("share-svg")), share]);
    let (saved, ply) =
        pressed.contains(&true).then(|| (session.on_board(), session.shown().plies()))?;
    let name = |extension| saved.file_name().replace(".otg", &format!("-{ply}.{extension}"));
    let svg = Diagram::of(saved, session.shown_node()).svg();
    Some(match pressed {
        [true, ..] => FileRequest::SavePng { name: name("png"), svg },
        [_, true, _] => FileRequest::SaveFile { name: name("svg"), text: svg },
        _ => FileRequest::SharePng { name: name("png"), svg },
    })
}
