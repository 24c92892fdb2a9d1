//! The list of games on this device, which is read a page at a time.

use tablut_save::{LibraryPage, SavedGame, Stored};
use tablut_session::Kind;

use super::summary;
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_route(Route::Library, draw)
        .add_route(Route::ConfirmDelete, confirm_delete)
        .add_systems(OnEnter(Route::Library), turn_to_first_page)
        .add_systems(Update, read_page.in_set(Step::Io));
}

const ENTRY_HEIGHT: f32 = 54.0;
/// A narrower list has no button to save a game. The game can still be opened and then saved.
const THREE_BUTTONS: f32 = 420.0;

#[derive(Resource, Default)]
pub struct Library {
    pub page: LibraryPage,
    /// The page to read, after this frame's writes.
    pub wanted: Option<usize>,
    reading: ReadTask<LibraryPage>,
    /// The key of the game that the player is asked about.
    to_delete: Option<String>,
}

#[derive(Clone, Copy)]
enum Choice {
    Open,
    Review,
    Save,
    Delete,
}

/// The page stays when the player comes back from the question about deleting.
fn turn_to_first_page(mut library: ResMut<Library>) {
    library.wanted = Some(library.to_delete.take().map_or(0, |_| library.page.page));
}

fn read_page(
    mut library: ResMut<Library>,
    saver: Res<Saver>,
    mut navigator: ResMut<Navigator>,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(page) = library.wanted.take() {
        library
            .reading
            .start(&saver, move |store| async move { LibraryPage::load(&store, page).await });
    }
    match library.reading.poll(&mut redraw) {
        Some(Ok(page)) => library.page = page,
        Some(Err(cause)) => navigator.report_error(t!("library-read-failed", cause)),
        None => {}
    }
}

fn draw(
    mut modals: Modals,
    session: Res<Session>,
    mut library: ResMut<Library>,
    mut files: MessageWriter<FileRequest>,
    mut opens: MessageWriter<OpenGame>,
    mut reviews: MessageWriter<ReviewGame>,
) {
    let Library { page, wanted, reading, to_delete } = &mut *library;
    modals.show(super::modal(), |ui, navigator| {
        let [file, paste] = halves(widgets::row(ui));
        files.write_batch(
            widgets::button(ui, file, label!("library-open-file")).then_some(FileRequest::OpenFile),
        );
        files.write_batch(
            widgets::button(ui, paste, label!("library-paste")).then_some(FileRequest::Paste),
        );
        if page.games.is_empty() && !reading.is_pending() {
            widgets::paragraph(ui, &t!("library-empty"), theme::prose(17.0).muted());
        }
        let open_key = session.on_board().key();
        for (number, (key, game)) in (1..).zip(&page.games) {
            match (entry(ui, number, game, *key == open_key), game) {
                (Some(Choice::Delete), _) => {
                    *to_delete = Some(key.clone());
                    navigator.open(Route::ConfirmDelete);
                }
                (Some(Choice::Open), Ok(saved)) => _ = opens.write(OpenGame(saved.clone())),
                (Some(Choice::Review), Ok(saved)) => _ = reviews.write(ReviewGame(saved.clone())),
                (Some(Choice::Save), Ok(saved)) => {
                    files.write(FileRequest::SaveFile {
                        name: saved.file_name(),
                        text: saved.export().to_string(),
                    });
                }
                _ => {}
            }
        }
        if page.pages > 1 {
            let (row, older) =
                (widgets::row(ui), Some(page.page + 1).filter(|&it| it < page.pages));
            let place = t!("library-page", page = page.page + 1, pages = page.pages);
            widgets::line(ui, row, CENTER, &place, theme::small(12.5).muted());
            let steps = [
                (label!("library-newer"), page.page.checked_sub(1)),
                (label!("library-older"), older),
            ];
            *wanted = widgets::stepper(ui, row, steps).or(*wanted);
        }
    });
}

fn entry(
    ui: &mut Ui,
    number: usize,
    game: &Result<SavedGame, String>,
    is_open: bool,
) -> Option<Choice> {
    let mut rect = widgets::row_of_height(ui, ENTRY_HEIGHT);
    widgets::well(ui, rect);
    if is_open {
        widgets::outline(ui, rect);
    }
    let (title, details) = match game {
        Ok(saved) => (summary::title(saved), summary::details(saved)),
        Err(cause) => (t!("library-unreadable"), cause.clone()),
    };
    let may_save = game.as_ref().is_ok_and(|saved| Kind::of(saved).permissions().export);
    let buttons = [
        Some((Choice::Delete, Icon::Bin, label!("library-delete", number), true)),
        (rect.width() >= THREE_BUTTONS)
            .then(|| (Choice::Save, Icon::Save, label!("library-save", number), may_save)),
        game.as_ref()
            .is_ok_and(SavedGame::is_reviewable)
            .then(|| (Choice::Review, Icon::Graph, label!("library-review", number), true)),
    ];
    let buttons: Vec<_> =
        buttons.into_iter().flatten().map(|it| (cut_right(&mut rect, TOUCH, 0.0), it)).collect();

    let label = label!("library-entry", number, title, details).item(number);
    let response = widgets::control(ui, rect, &label, game.is_ok(), Some(is_open));
    let color = widgets::background(ui, &response, rect, ButtonStyle::Quiet);
    let mut text = rect.shrink2(vec2(10.0, 7.0));
    let style = theme::title(17.0).color(if is_open { theme::GOLD } else { color });
    widgets::wrapped(ui, cut_top(&mut text, 23.0, 0.0), Align2::LEFT_TOP, &title, style, 1);
    widgets::fitted(ui, text, LEFT, &details, theme::small(12.0).muted());
    let mut chosen = response.clicked().then_some(Choice::Open);
    for (rect, (choice, icon, label, enabled)) in buttons.into_iter().rev() {
        chosen =
            chosen
                .or(widgets::icon_button(ui, rect, icon, label.item(number), enabled)
                    .then_some(choice));
    }
    chosen
}

fn confirm_delete(
    mut modals: Modals,
    library: Res<Library>,
    session: Res<Session>,
    preferences: Res<Preferences>,
    saver: Res<Saver>,
    mut requests: ResMut<Requests>,
) {
    let Some(key) = library.to_delete.clone() else { return };
    let modal = Modal::new(label!("delete-title"), 340.0)
        .confirm_danger(label!("delete-no"), label!("delete-yes"));
    let is_accepted = modals.show(modal, |ui, _| {
        if let Some((_, Ok(saved))) = library.page.games.iter().find(|(other, _)| *other == key) {
            widgets::prose(ui, &summary::title(saved));
            widgets::note(ui, &summary::details(saved));
        }
        widgets::prose(ui, &t!("delete-warning"));
    });
    if !is_accepted {
        return;
    }
    // Its next move would only save it again.
    if key == session.own().key() {
        requests.push(Request::NewGame(preferences.new_game()));
    } else if key == session.on_board().key() {
        requests.push(Request::LeaveStudy);
    }
    saver.storage.remove(key);
    modals.navigator.back();
}
