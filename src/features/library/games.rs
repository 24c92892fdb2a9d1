//! The list of games on this device, which is read a page at a time.

use tablut_save::{LibraryPage, SavedGame, Stored};

use super::{
    details::{self, Details},
    filter::{self, Filter},
    summary,
};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_route(Route::Library, draw)
        .add_route(Route::GameDetails, details::draw)
        .add_route(Route::LibraryFilter, filter::draw)
        .add_systems(OnEnter(Screen(Route::Library)), reset)
        .add_systems(Update, read_page.in_set(Step::Io));
}

const LONGEST_SEARCH: usize = 60;

#[derive(Resource, Default)]
pub struct Library {
    pub page: LibraryPage,
    /// The page to read, after this frame's writes.
    pub wanted: Option<usize>,
    pub filter: Filter,
    /// The last game that was deleted, until the player leaves the list.
    pub deleted: Option<SavedGame>,
    /// The filter of the last read.
    applied: Filter,
    reading: ReadTask<LibraryPage>,
}

#[derive(Clone, Copy)]
enum Choice {
    Open,
    Review,
    Details,
}

fn reset(mut library: ResMut<Library>) {
    (library.wanted, library.deleted) = (Some(0), None);
}

fn read_page(
    mut library: ResMut<Library>,
    saver: Res<Saver>,
    mut navigator: ResMut<Navigator>,
    mut redraw: ResMut<Redraw>,
) {
    // A search reads every game, so the next waits for it.
    if library.filter != library.applied && !library.reading.is_pending() {
        library.wanted = Some(0);
    }
    if let Some(page) = library.wanted.take() {
        let filter = library.filter.clone();
        library.applied = filter.clone();
        library.reading.start(&saver, move |store| async move {
            match filter == Filter::default() {
                true => LibraryPage::load(&store, page).await,
                false => LibraryPage::search(&store, page, |saved| filter.matches(saved)).await,
            }
        });
    }
    match library.reading.poll(&mut redraw) {
        Some(Ok(page)) => library.page = page,
        Some(Err(cause)) => navigator.report_error(t!("library-read-failed", cause)),
        None => {}
    }
}

fn draw(
    mut pages: Pages,
    session: Res<Session>,
    mut library: ResMut<Library>,
    mut saver: ResMut<Saver>,
    mut commands: Commands,
) {
    let Library { page, wanted, filter, deleted, reading, .. } = &mut *library;
    let footer = deleted.as_ref().map(|saved| {
        (t!("library-deleted", title = summary::title(saved)), label!("library-undo"))
    });
    let is_undone = pages.show(Page { footer, ..library_page::page() }, |ui, navigator| {
        let [file, paste] = halves(widgets::row(ui));
        for (rect, label, request) in [
            (file, label!("library-open-file"), FileRequest::OpenFile),
            (paste, label!("library-paste"), FileRequest::Paste),
        ] {
            if widgets::button(ui, rect, label) {
                commands.write_message(request);
            }
        }
        let is_filtered = *filter != Filter::default();
        if is_filtered || !page.games.is_empty() || reading.is_pending() {
            search_row(ui, filter, navigator);
        }
        if page.games.is_empty() && !reading.is_pending() {
            widgets::paragraph(
                ui,
                &if is_filtered { t!("library-no-match") } else { t!("library-empty") },
                theme::prose(17.0).muted(),
            );
        }
        let open_key = session.on_board().key();
        for (number, (key, game)) in (1..).zip(&page.games) {
            match (ui.push_id(key, |ui| entry(ui, number, game, *key == open_key)).inner, game) {
                (Some(Choice::Details), _) => {
                    commands.insert_resource(Details::new(key.clone(), game.clone()));
                    navigator.open(Route::GameDetails);
                }
                (Some(Choice::Open), Ok(saved)) => {
                    _ = commands.write_message(OpenGame(saved.clone()))
                }
                (Some(Choice::Review), Ok(saved)) => {
                    _ = commands.write_message(ReviewGame(saved.clone()))
                }
                _ => {}
            }
        }
        *wanted = page_stepper(ui, page).or(*wanted);
    });
    if let Some(saved) = deleted.take_if(|_| is_undone) {
        saver.save(None, &saved);
        *wanted = Some(page.page);
    }
}

fn search_row(ui: &mut Ui, filter: &mut Filter, navigator: &mut Navigator) {
    let mut row = widgets::row(ui);
    let (button, count) = (cut_right(&mut row, 96.0, GAP), filter.choices());
    widgets::text_field(ui, row, label!("library-search"), &mut filter.text, LONGEST_SEARCH);
    let style = if count > 0 { ButtonStyle::Primary } else { ButtonStyle::Plain };
    if widgets::styled_button(ui, button, label!("filter-open", count), style, true) {
        navigator.open(Route::LibraryFilter);
    }
}

fn page_stepper(ui: &mut Ui, page: &LibraryPage) -> Option<usize> {
    let row = (page.pages > 1).then(|| widgets::row(ui))?;
    widgets::line(
        ui,
        row,
        CENTER,
        &t!("library-page", page = page.page + 1, pages = page.pages),
        theme::small(12.5).muted(),
    );
    let older = Some(page.page + 1).filter(|&it| it < page.pages);
    widgets::stepper(
        ui,
        row,
        [(label!("library-newer"), page.page.checked_sub(1)), (label!("library-older"), older)],
    )
}

fn entry(
    ui: &mut Ui,
    number: usize,
    game: &Result<SavedGame, String>,
    is_open: bool,
) -> Option<Choice> {
    let (title, details) = match game {
        Ok(saved) => (summary::title(saved), summary::details(saved)),
        Err(cause) => (t!("library-unreadable"), cause.clone()),
    };
    let entry = library_page::Entry {
        label: label!("library-entry", number, title, details).item(number),
        title: &title,
        details: &details,
        position: game.as_ref().ok().map(|saved| saved.game.position()),
        is_enabled: game.is_ok(),
        is_open,
    };
    let review = (game.as_ref().is_ok_and(SavedGame::is_reviewable))
        .then(|| (Icon::Graph, label!("library-review", number).item(number)));
    let more = Some((Icon::More, label!("library-more", number).item(number)));
    let (open, [review, more]) = entry.draw(ui, [review, more]);
    [(open, Choice::Open), (review, Choice::Review), (more, Choice::Details)]
        .into_iter()
        .find_map(|(is_pressed, choice)| is_pressed.then_some(choice))
}
