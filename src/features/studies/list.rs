//! The page that lists the studies.

use tablut_save::{Stored, Study};

use super::store::StudyEditor;
use crate::shell::prelude::*;

pub fn draw(mut pages: Pages, mut editor: StudyEditor, clock: Res<WallClock>) {
    pages.show(library_page::page(), |ui, navigator| {
        if widgets::wide_button(ui, label!("studies-new"), ButtonStyle::Plain) {
            let study = Study::new(clock.get(), rand::random(), String::new());
            editor.studies.selected = (study.key(), None);
            editor.save(study, navigator);
            navigator.open(Route::Study);
            navigator.open(Route::StudyDetails);
        }
        let studies = &mut *editor.studies;
        if studies.all.is_empty() && !studies.is_reading() {
            widgets::paragraph(ui, &t!("studies-about"), theme::prose(17.0).muted());
        }
        for (number, study) in (1..).zip(&studies.all) {
            let date = date::short(study.created.with_timezone(&chrono::Local).date_naive());
            let (title, details) =
                (study.title(), t!("study-details", count = study.chapters.len(), date));
            let entry = library_page::Entry {
                label: label!("studies-entry", number, title, details).item(number),
                title: &title,
                details: &details,
                position: study.chapters.first().map(|chapter| chapter.game.game.position()),
                is_enabled: true,
                is_open: false,
            };
            if entry.draw(ui, []).0 {
                studies.selected = (study.key(), None);
                navigator.open(Route::Study);
            }
        }
        if studies.unreadable > 0 {
            widgets::status_note(ui, &t!("studies-unreadable", count = studies.unreadable), true);
        }
    });
}
