//! The colours to draw in, in the engine's place while the pen is active.

use tablut_save::{ShapeColor, TreeEdit};

use crate::{
    board::{Pen, shape_color},
    shell::prelude::*,
};

pub fn draw(ui: &Ui, mut rest: Rect, pen: &mut Pen, session: &Session, requests: &mut Requests) {
    widgets::well(ui, rest);
    let row = cut_top(&mut rest, TOUCH, 0.0);
    let cells: Vec<_> = columns(row, ShapeColor::ALL.len() + 2, 0.0).collect();
    for (&rect, color) in cells.iter().zip(ShapeColor::ALL) {
        let option = Label::new(color.id(), t!("shape-color", color = color.id()));
        let label = widgets::option_label(&label!("pen-color"), &option);
        let response = widgets::control(ui, rect, &label, true, Some(color == pen.color));
        widgets::background(ui, &response, rect, ButtonStyle::Quiet);
        ui.painter().circle_filled(rect.center(), 11.0, shape_color(color));
        if color == pen.color {
            ui.painter().circle_stroke(rect.center(), 15.0, Stroke::new(2.0, theme::TEXT));
        }
        pen.color = if response.clicked() { color } else { pen.color };
    }
    let has_shapes = !session.on_board().shapes(session.shown_node()).is_empty();
    let (clear, done) = (label!("pen-clear"), label!("pen-done"));
    if widgets::captioned_button(
        ui,
        cells[4],
        Icon::Bin,
        &clear,
        &t!("editor-clear-short"),
        has_shapes,
    ) {
        requests.push(Request::Annotate(TreeEdit::ClearShapes));
    }
    pen.is_active &=
        !widgets::captioned_button(ui, cells[5], Icon::Tick, &done, &t!("details-done"), true);
    if rest.height() >= TOUCH {
        let style = theme::prose(16.0).muted();
        widgets::wrapped(ui, rest.shrink2(vec2(GAP, 0.0)), CENTER, &t!("pen-help"), style, 4);
    }
}
