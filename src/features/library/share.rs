//! Taking the game or the position on the board elsewhere.

use tablut_save::link;
use tafl_rules::{Game, Record};

use crate::shell::prelude::*;

pub fn draw(
    mut pages: Pages,
    session: Res<Session>,
    (slots, preferences): (Res<Slots>, Res<Preferences>),
    mut files: MessageWriter<FileRequest>,
    mut analyses: MessageWriter<StartAnalysis>,
    mut proposals: MessageWriter<ProposeGame>,
    mut opentafl: Local<Option<(u64, bool)>>,
) {
    let (saved, shown) = (session.on_board(), session.shown());
    let record = || {
        let mut record = saved.export();
        slots.review.iter().for_each(|review| review.annotate(&mut record));
        record.to_string()
    };
    let checked = opentafl.filter(|&(revision, _)| revision == session.revision());
    let replays = checked.map_or_else(|| saved.export().replays_in_opentafl(), |(_, it)| it);
    *opentafl = Some((session.revision(), replays));
    pages.show(super::page(), |ui, _| {
        if !session.permissions().export {
            return widgets::prose(ui, &t!("share-unavailable"));
        }
        let offered = [
            Some(label!("share-save")),
            Some(label!("share-copy-game")),
            IS_WEB.then(|| label!("share-copy-link")),
        ];
        let [save, copy, copy_link] = buttons(ui, &t!("share-game"), offered);
        files.write_batch(
            save.then(|| FileRequest::SaveFile { name: saved.file_name(), text: record() }),
        );
        files.write_batch(copy.then(|| FileRequest::Copy(record())));
        if !replays {
            widgets::status_note(ui, &t!("share-not-for-opentafl"), true);
        }
        files.write_batch(
            copy_link.then(|| FileRequest::CopyLink(link::fragment(&saved.as_played()))),
        );

        let is_playable = shown.outcome().is_none();
        if let Some(position) = shown.without_history().ok().filter(|_| is_playable).map(Game::from)
        {
            let offered = [
                Some(label!("share-copy-position")),
                IS_WEB.then(|| label!("share-copy-position-link")),
            ];
            let [copy, copy_link] = buttons(ui, &t!("share-position"), offered);
            files.write_batch(copy_link.then(|| FileRequest::CopyLink(link::fragment(&position))));
            files.write_batch(copy.then(|| FileRequest::Copy(Record::from(position).to_string())));
        }

        let offered = [
            (!session.is_activity()).then(|| label!("analyse")),
            is_playable.then(|| label!("play-from-here")),
        ];
        let [analyse, play] = buttons(ui, &t!("share-onward"), offered);
        analyses.write_batch(analyse.then_some(StartAnalysis));
        proposals.write_batch(
            play.then(|| ProposeGame(GameSetup::from_position(shown.clone(), preferences.matchup))),
        );
    });
}

/// A row of those buttons that are offered. Returns whether each was pressed.
fn buttons<const N: usize>(ui: &mut Ui, caption: &str, labels: [Option<Label>; N]) -> [bool; N] {
    let count = labels.iter().flatten().count();
    if count == 0 {
        return [false; N];
    }
    let mut cells = columns(widgets::captioned_row(ui, caption), count, GAP);
    labels.map(|label| {
        label.is_some_and(|label| cells.next().is_some_and(|rect| widgets::button(ui, rect, label)))
    })
}
