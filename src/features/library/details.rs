//! The dialog for one game of the library: its name, and saving or deleting it.

use tablut_save::{SavedGame, Stored};
use tablut_session::Kind;

use super::{games::Library, summary};
use crate::shell::prelude::*;

/// The game that the dialog is about.
#[derive(Resource)]
pub struct Details {
    key: String,
    game: Result<SavedGame, String>,
    /// As typed so far.
    name: String,
}

impl Details {
    pub fn new(key: String, game: Result<SavedGame, String>) -> Self {
        let name = game.as_ref().ok().and_then(|saved| saved.name.clone()).unwrap_or_default();
        Self { key, game, name }
    }
}

pub fn draw(
    mut modals: Modals,
    mut details: ResMut<Details>,
    mut library: ResMut<Library>,
    (session, preferences, clock): (Res<Session>, Res<Preferences>, Res<WallClock>),
    (mut saver, mut requests): (ResMut<Saver>, ResMut<Requests>),
    mut files: MessageWriter<FileRequest>,
) {
    let Details { key, game, name } = &mut *details;
    let (mut is_submitted, mut is_deleted) = (false, false);
    let modal = Modal { is_at_top: true, ..Modal::new(label!("details-title"), 400.0) };
    let modal =
        if game.is_ok() { modal.confirm(label!("cancel"), label!("details-done")) } else { modal };
    let is_accepted = modals.show(modal, |ui, _| {
        let Ok(saved) = game else {
            widgets::prose(ui, &t!("delete-warning"));
            is_deleted = widgets::wide_button(ui, label!("details-delete"), ButtonStyle::Danger);
            return;
        };
        widgets::prose(ui, &summary::description(saved));
        widgets::note(ui, &summary::details(saved));
        let rect = widgets::captioned_row(ui, &t!("details-name"));
        is_submitted =
            widgets::text_field(ui, rect, label!("details-name"), name, SavedGame::LONGEST_NAME);
        let [save, delete] = halves(widgets::row(ui));
        if widgets::styled_button(
            ui,
            save,
            label!("share-save"),
            ButtonStyle::Plain,
            Kind::of(saved).permissions().export,
        ) {
            files.write(FileRequest::SaveFile {
                name: saved.file_name(),
                text: saved.export().to_string(),
            });
        }
        is_deleted =
            widgets::styled_button(ui, delete, label!("details-delete"), ButtonStyle::Danger, true);
    });
    if is_deleted {
        // Its next move would only save it again.
        if *key == session.own().key() {
            requests.push(Request::ReplaceOwn(preferences.new_game().begin(clock.get()).into()));
        } else if *key == session.on_board().key() {
            requests.push(Request::LeaveActivity);
        }
        saver.storage.remove(key.clone());
        library.deleted = game.clone().ok();
    } else if let (true, Ok(saved)) = (is_accepted || is_submitted, &*game) {
        if name.trim() != saved.name.as_deref().unwrap_or_default() {
            saver.save(
                Some(saved),
                &SavedGame { name: Some(name.trim().to_owned()), ..saved.clone() },
            );
        }
    } else {
        return;
    }
    library.wanted = Some(library.page.page);
    modals.navigator.back();
}
