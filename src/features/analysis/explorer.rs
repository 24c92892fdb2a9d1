//! The opening explorer: the engine's book moves in the position shown, beside the player's own games.

use bevy_egui::egui::{ScrollArea, scroll_area::ScrollSource};
use tablut_save::Openings;
use tafl_engine::{Book, BookMove, Images};
use tafl_rules::{Move, Position, Variant};

use super::{engine_panel::outlook, review::CurrentReview};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Explorer>().add_systems(Update, update.in_set(Step::Annotate));
}

#[derive(Resource, Default)]
pub struct Explorer {
    /// It has the panel, in place of the engine's lines.
    pub is_open: bool,
    /// Counted anew each time that it comes into view.
    own: Option<Openings>,
    reading: ReadTask<Openings>,
    rows: Vec<Row>,
    /// The game's id and the hash of the position that the rows are about.
    about: Option<(&'static str, u64)>,
}

struct Row {
    mv: Move,
    book: Option<BookMove>,
    own: [u32; 3],
}

impl Explorer {
    /// House rules have no book, and a game that allows no engine allows no book either. A chapter has no room for its button.
    pub fn is_available(session: &Session) -> bool {
        session.own_permissions().analyse
            && session.chapter().is_none()
            && session.shown().variant().id() != Variant::HOUSE
    }

    pub fn is_shown(&self, session: &Session) -> bool {
        self.is_open && Self::is_available(session)
    }
}

fn update(
    mut explorer: ResMut<Explorer>,
    (session, saver, review): (Res<Session>, Res<Saver>, Res<CurrentReview>),
    mut annotations: ResMut<Annotations>,
    mut navigator: ResMut<Navigator>,
    mut redraw: ResMut<Redraw>,
) {
    let is_analysis = navigator.screen() == Route::Analysis && review.shown().is_none();
    if !is_analysis || !explorer.is_shown(&session) {
        *explorer = Explorer { is_open: explorer.is_open, ..default() };
        return;
    }
    if explorer.own.is_none() && !explorer.reading.is_pending() {
        explorer.reading.start(&saver, |store| async move { Openings::load(&store).await });
    }
    if let Some(read) = explorer.reading.poll(&mut redraw) {
        let report = |cause| navigator.report_error(t!("library-read-failed", cause));
        (explorer.own, explorer.about) = (Some(read.map_err(report).unwrap_or_default()), None);
    }
    let position = session.shown();
    let about = Some((position.variant().id(), position.hash()));
    if explorer.about != about {
        (explorer.rows, explorer.about) = (rows(position, explorer.own.as_ref()), about);
    }
    annotations.arrow = explorer.rows.first().and_then(|row| Some(row.book?.mv));
}

/// The book's moves, and then the player's others, the most played first.
fn rows(position: &Position, openings: Option<&Openings>) -> Vec<Row> {
    let images = Images::of(position);
    let own = |mv| openings.map(|it| it.results(position, &images, mv)).unwrap_or_default();
    let book = Book::of(position.variant()).map(|book| book.moves(position)).unwrap_or_default();
    let mut rows: Vec<_> =
        book.into_iter().map(|it| Row { mv: it.mv, book: Some(it), own: own(it.mv) }).collect();
    let mut others: Vec<_> =
        (position.legal_moves().map(|mv| Row { mv, book: None, own: own(mv) }))
            .filter(|row| row.own != [0; 3])
            .collect();
    others.sort_by_key(|row| std::cmp::Reverse(row.own.iter().sum::<u32>()));
    for row in others {
        if !rows.iter().any(|listed| images.are_alike(listed.mv, row.mv)) {
            rows.push(row);
        }
    }
    rows
}

/// Returns a move that was tapped.
pub fn draw(ui: &mut Ui, mut area: Rect, explorer: &Explorer, position: &Position) -> Option<Move> {
    widgets::well(ui, area);
    if explorer.rows.is_empty() {
        let (text, style) = (t!("explorer-empty"), theme::prose(17.0).muted());
        let rect = widgets::wrapped(ui, area.shrink(GAP), CENTER, &text, style, 3);
        widgets::describe(ui, rect, &text);
        return None;
    }
    let header =
        [t!("explorer-move"), t!("explorer-chance"), t!("explorer-games"), t!("explorer-own")];
    cells(ui, cut_top(&mut area, 22.0, 0.0), header, &theme::small(11.0).muted());
    let scroll = ScrollArea::vertical().min_scrolled_height(0.0).scroll_source(ScrollSource::ALL);
    let list = &mut widgets::within(ui, area, "explorer");
    let shown = scroll.id_salt(position.hash()).show(list, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let tapped = explorer.rows.iter().filter(|row| draw_row(ui, row, position)).last();
        let margin = bevy_egui::egui::Frame::new().inner_margin(GAP);
        margin.show(ui, |ui| widgets::note(ui, &t!("explorer-help")));
        tapped.map(|row| row.mv)
    });
    shown.inner
}

fn draw_row(ui: &mut Ui, &Row { mv, book, own }: &Row, position: &Position) -> bool {
    let chance = book.map(|known| outlook(position, known.score));
    let spoken =
        |[wins, draws, losses]: [u32; 3]| t!("explorer-results-spoken", wins, draws, losses);
    let parts = [
        Some(t!("explorer-move-spoken", move = mv)),
        (book.zip(chance.clone()))
            .map(|(it, chance)| t!("explorer-book-spoken", chance, results = spoken(it.results))),
        (own != [0; 3]).then(|| t!("explorer-own-spoken", results = spoken(own))),
    ];
    let (rect, label) = (widgets::row(ui), Label::new("explorer-row", sentences(parts)).item(mv));
    let response = widgets::control(ui, rect, &label, true, None);
    widgets::background(ui, &response, rect, ButtonStyle::Quiet);
    let results = |results: [u32; 3]| match results {
        [0, 0, 0] => String::new(),
        [wins, draws, losses] => t!("explorer-results", wins, draws, losses),
    };
    let engine = results(book.map(|known| known.results).unwrap_or_default());
    let texts = [mv.to_string(), chance.unwrap_or_default(), engine, results(own)];
    cells(ui, rect, texts, &theme::small(13.5));
    response.clicked()
}

fn cells(ui: &Ui, rect: Rect, [name, figures @ ..]: [String; 4], style: &theme::TextStyle) {
    let (left, right) = rect.shrink2(vec2(GAP, 0.0)).split_left_right_at_fraction(0.18);
    widgets::fitted(ui, left, LEFT, &name, style.clone());
    for (cell, figure) in columns(right, figures.len(), 2.0).zip(figures) {
        widgets::fitted(ui, cell, CENTER, &figure, style.clone());
    }
}
