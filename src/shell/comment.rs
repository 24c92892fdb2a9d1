//! The comment on the position shown.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Comment, draw);
}

/// The start of a comment, in `rect`. A tap anywhere on `whole` opens the rest.
pub fn comment_teaser(
    ui: &Ui,
    whole: Rect,
    rect: Rect,
    rows: usize,
    comment: &str,
    navigator: &mut Navigator,
) {
    let start = comment.split_whitespace().take(40).collect::<Vec<_>>().join(" ");
    widgets::wrapped(
        ui,
        rect,
        Align2::LEFT_TOP,
        &start,
        theme::small(12.5).color(theme::TAN),
        rows,
    );
    if widgets::control(ui, whole, &label!("comment-read"), true, None).clicked() {
        navigator.open(Route::Comment);
    }
}

fn draw(mut modals: Modals, session: Res<Session>) {
    let comment = session.comment().unwrap_or_default();
    modals.show(Modal::new(label!("comment"), 540.0), |ui, _| widgets::prose(ui, comment));
}
