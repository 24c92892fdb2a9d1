//! The dialog for the move shown: its comment, its sign, and its line's place in the tree.

use tablut_save::{Glyph, SavedGame, TreeEdit, WrittenMove};

use super::move_tree::glyph_color;
use crate::{board::Pen, shell::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedComment>()
        .add_route(Route::MoveNotes, draw)
        .add_route(Route::ConfirmDeleteLine, confirm_deletion);
}

/// The tree has it trimmed.
#[derive(Resource, Default)]
pub struct TypedComment(String);

pub fn open(
    session: Res<Session>,
    mut typed: ResMut<TypedComment>,
    mut navigator: ResMut<Navigator>,
) {
    if session.is_analysis() {
        typed.0 = session.comment().unwrap_or_default().replace(char::is_control, " ");
        navigator.open(Route::MoveNotes);
    }
}

/// Each change is made at once, so that no way of closing the dialog loses it.
fn draw(
    mut modals: Modals,
    session: Res<Session>,
    (mut typed, mut pen): (ResMut<TypedComment>, ResMut<Pen>),
    mut requests: ResMut<Requests>,
) {
    let (saved, node) = (session.on_board(), session.shown_node());
    let title = match node {
        0 => t!("notes-start"),
        _ => WrittenMove::last_of(session.shown()).numbered(true),
    };
    let modal = Modal { is_at_top: true, ..Modal::new(Label::new("notes", title), 520.0) };
    modals.show(modal.with_footer(Footer::Close(label!("details-done"))), |ui, navigator| {
        let mut edit = |edit| requests.push(Request::Annotate(edit));
        let (rect, before) = (widgets::captioned_row(ui, &t!("comment")), typed.0.clone());
        // An imported comment may be longer.
        let most = SavedGame::LONGEST_COMMENT.max(before.chars().count());
        if widgets::text_field(ui, rect, label!("comment"), &mut typed.0, most) {
            navigator.back();
        }
        if typed.0 != before {
            edit(TreeEdit::Comment(typed.0.clone()));
        }
        if node > 0 {
            glyphs(ui, saved.glyph(node))
                .into_iter()
                .for_each(|glyph| edit(TreeEdit::Glyph(glyph)));
        }
        let row = widgets::row(ui);
        match widgets::buttons(ui, row, [Some(label!("pen-short")), Some(label!("analysis-share"))])
        {
            [true, _] => {
                pen.is_active = true;
                navigator.back();
            }
            [_, true] => navigator.open(Route::Share),
            _ => {}
        }
        let tree = saved.tree();
        if !tree.is_fixed(node) {
            let [left, right] = halves(widgets::row(ui));
            let is_promotable = tree.promotable(node).is_some();
            if widgets::styled_button(
                ui,
                left,
                label!("notes-promote"),
                ButtonStyle::Plain,
                is_promotable,
            ) {
                edit(TreeEdit::Promote);
                navigator.back();
            }
            if widgets::button(ui, right, label!("notes-delete")) {
                navigator.open(Route::ConfirmDeleteLine);
            }
        }
        if widgets::measure(ui, &typed.0, &theme::small(17.0), f32::INFINITY).x
            > rect.width() - 2.0 * GAP
        {
            widgets::prose(ui, &typed.0);
        }
    });
}

/// Returns a new choice. A tap on the chosen sign takes it away.
fn glyphs(ui: &mut Ui, current: Option<Glyph>) -> Option<Option<Glyph>> {
    let (row, mut chosen) = (widgets::captioned_row(ui, &t!("notes-sign")), None);
    widgets::well(ui, row);
    for (rect, glyph) in columns(row, Glyph::ALL.len(), 0.0).zip(Glyph::ALL) {
        let name = match glyph {
            Glyph::Brilliant => label!("glyph-brilliant"),
            Glyph::Good => label!("glyph-good"),
            Glyph::Interesting => label!("glyph-interesting"),
            Glyph::Dubious => label!("glyph-dubious"),
            Glyph::Mistake => label!("judgement-mistake"),
            Glyph::Blunder => label!("judgement-blunder"),
        };
        let (label, is_current) =
            (widgets::option_label(&label!("notes-sign"), &name), current == Some(glyph));
        let color = Some(glyph_color(glyph));
        if move_list::move_button(ui, rect, (label, glyph.sign()), color, is_current) {
            chosen = Some((!is_current).then_some(glyph));
        }
        if is_current {
            widgets::outline(ui, rect.shrink2(vec2(1.0, 5.0)));
        }
    }
    chosen
}

fn confirm_deletion(mut modals: Modals, session: Res<Session>, mut requests: ResMut<Requests>) {
    let count = session.on_board().tree().descendants(session.shown_node()).len();
    let first = WrittenMove::last_of(session.shown()).numbered(true);
    let modal = Modal::new(label!("notes-delete-title"), 340.0);
    let modal = modal.confirm_danger(label!("delete-no"), label!("delete-yes"));
    if modals.show(modal, |ui, _| widgets::prose(ui, &t!("notes-delete-warning", count, first))) {
        requests.push(Request::Annotate(TreeEdit::Delete));
        modals.navigator.close_dialogs();
    }
}
