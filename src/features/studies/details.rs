//! The dialogs that name, share and delete a study, and that delete a chapter.

use tablut_save::{SavedGame, Stored, link};

use super::store::{Studies, StudyEditor};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedName>()
        .add_systems(OnEnter(Route::StudyDetails), read_name)
        .add_systems(OnEnter(Route::ChapterDetails), read_name)
        .add_route(Route::StudyDetails, draw)
        .add_route(Route::ConfirmDeleteStudy, confirm_deletion);
}

/// The study has it trimmed.
#[derive(Resource, Default)]
pub struct TypedName(String);

impl TypedName {
    /// Returns the name if it has changed. It is saved at once, so that no way of closing the dialog loses it.
    pub fn field(
        &mut self,
        ui: &mut Ui,
        label: Label,
        navigator: &mut Navigator,
    ) -> Option<String> {
        let (rect, before) = (widgets::captioned_row(ui, &label.text), self.0.clone());
        if widgets::text_field(ui, rect, label, &mut self.0, SavedGame::LONGEST_NAME) {
            navigator.back();
        }
        (self.0 != before).then(|| self.0.trim().to_owned())
    }
}

fn read_name(studies: Res<Studies>, mut typed: ResMut<TypedName>) {
    typed.0 = match studies.selected_chapter() {
        Some((study, index)) => study.chapters[index].game.name.clone(),
        None => studies.selected().map(|study| study.name.clone()),
    }
    .unwrap_or_default();
}

fn draw(
    mut modals: Modals,
    (mut editor, mut typed): (StudyEditor, ResMut<TypedName>),
    server: Res<ServerUrl>,
    mut files: MessageWriter<FileRequest>,
) {
    let Some(mut study) = editor.studies.selected().cloned() else {
        return modals.navigator.back();
    };
    let modal = Modal { is_at_top: true, ..Modal::new(label!("study"), 420.0) };
    modals.show(modal.with_footer(Footer::Close(label!("details-done"))), |ui, navigator| {
        if let Some(name) = typed.field(ui, label!("study-name"), navigator) {
            study.name = name;
            editor.save(study.clone(), navigator);
        }
        if !study.chapters.is_empty() {
            let (row, name) =
                (widgets::row(ui), |extension| format!("{}.{extension}", study.file_stem()));
            let link = library_page::has_links(&server).then(|| label!("study-link"));
            let request = match widgets::buttons(
                ui,
                row,
                [link, Some(label!("study-file")), Some(label!("study-print"))],
            ) {
                [true, ..] => library_page::copy_link(&server, &link::of_study(&study))
                    .map_err(|cause| navigator.report_error(cause))
                    .ok(),
                [_, true, _] => study
                    .encode()
                    .ok()
                    .map(|text| FileRequest::SaveFile { name: name("json"), text }),
                [.., true] => Some(FileRequest::Print {
                    name: name("html"),
                    html: tablut_diagram::sheet(&study),
                }),
                _ => None,
            };
            files.write_batch(request);
        }
        if widgets::wide_button(ui, label!("study-delete"), ButtonStyle::Plain) {
            navigator.open(Route::ConfirmDeleteStudy);
        }
    });
}

/// Of the selected chapter, or with none, of the whole study.
fn confirm_deletion(
    mut modals: Modals,
    mut editor: StudyEditor,
    session: Res<Session>,
    mut requests: ResMut<Requests>,
) {
    let Some(mut study) = editor.studies.selected().cloned() else {
        return modals.navigator.back();
    };
    let index = editor.studies.selected_chapter().map(|(_, index)| index);
    // Another window has deleted the chapter.
    if index.is_none() && editor.studies.selected.1.is_some() {
        return modals.navigator.back();
    }
    let (heading, title) = match index {
        Some(index) => (label!("delete-chapter-title"), study.chapter_title(index)),
        None => (label!("delete-study-title"), study.title()),
    };
    let modal =
        Modal::new(heading, 340.0).confirm_danger(label!("delete-no"), label!("delete-yes"));
    if !modals.show(modal, |ui, _| widgets::prose(ui, &t!("delete-for-good", title))) {
        return;
    }
    modals.navigator.close_dialogs();
    if let Some(index) = index {
        study.chapters.remove(index);
        editor.save(study, &mut modals.navigator);
        modals.navigator.open(Route::Study);
    } else {
        editor.delete(&study.key());
    }
    let is_on_board = session.chapter().is_some() || session.is_draft_for_chapter();
    if is_on_board && editor.studies.open_chapter().is_none() {
        requests.push(Request::LeaveActivity);
    }
}
