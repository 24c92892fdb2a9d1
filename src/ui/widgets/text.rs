//! Text that is placed in a rectangle, or that flows down a `Ui`.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Galley, Rect, RichText, Sense, Ui, Vec2, WidgetInfo, WidgetType, accesskit::Role,
    text::LayoutJob,
};

use crate::ui::{layout::LEFT, theme, theme::TextStyle};

/// Text that would have to be smaller than this is cut short instead.
const SMALLEST_TYPE: f32 = 10.0;

/// One line, made smaller if it would not fit. Screen readers are not told of it, so it is for
/// the inside of a control. Returns the rectangle that it took.
pub fn fitted(ui: &Ui, rect: Rect, align: Align2, text: &str, mut style: TextStyle) -> Rect {
    let mut galley = elided(ui, text, &style, f32::INFINITY, 1);
    if galley.size().x > rect.width() {
        // Half points only, or every width of window would add a size to the font atlas.
        let fitting = (2.0 * style.font.size * rect.width() / galley.size().x).floor() / 2.0;
        style.font.size = fitting.max(style.font.size.min(SMALLEST_TYPE));
        galley = elided(ui, text, &style, rect.width() + 3.0, 1);
    }
    let placed = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(placed.min, galley, style.color);
    placed
}

/// As [`fitted`], and screen readers are told of it.
pub fn line(ui: &Ui, rect: Rect, align: Align2, text: &str, style: TextStyle) -> Rect {
    let placed = fitted(ui, rect, align, text, style);
    describe(ui, placed, text);
    placed
}

/// As [`line`], for the heading of a screen or a dialog.
pub fn title(ui: &Ui, rect: Rect, text: &str, style: TextStyle) {
    unseen_title(ui, fitted(ui, rect, LEFT, text, style), text);
}

/// A heading for screen readers alone.
pub fn unseen_title(ui: &Ui, rect: Rect, text: &str) {
    mark_heading(ui, describe(ui, rect, text), text);
}

/// Tells screen readers what an area shows.
pub fn describe(ui: &Ui, rect: Rect, text: &str) -> egui::Id {
    let id = ui.id().with((text, rect.left() as i32, rect.top() as i32));
    ui.interact(rect, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
    id
}

/// Text cut short after so many lines.
pub fn elided(ui: &Ui, text: &str, style: &TextStyle, width: f32, lines: usize) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.to_owned(), style.font.clone(), style.color, width);
    job.wrap.max_rows = lines;
    ui.painter().layout_job(job)
}

/// Paints [`elided`] text that wraps at the rectangle's width. Returns the rectangle that it took.
pub fn wrapped(
    ui: &Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    style: TextStyle,
    lines: usize,
) -> Rect {
    let galley = elided(ui, text, &style, rect.width(), lines);
    let placed = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(placed.min, galley, style.color);
    placed
}

pub fn measure(ui: &Ui, text: &str, style: &TextStyle, width: f32) -> Vec2 {
    elided(ui, text, style, width, usize::MAX).size()
}

pub fn paragraph(ui: &mut Ui, text: &str, style: TextStyle) -> egui::Id {
    ui.add(egui::Label::new(RichText::new(text).font(style.font).color(style.color)).wrap()).id
}

pub fn prose(ui: &mut Ui, text: &str) {
    paragraph(ui, text, theme::prose(18.0));
}

pub fn note(ui: &mut Ui, text: &str) {
    paragraph(ui, text, theme::small(12.5).muted());
}

/// A note that stands out if it reports trouble.
pub fn status_note(ui: &mut Ui, text: &str, is_error: bool) {
    paragraph(
        ui,
        text,
        theme::small(12.5).color(if is_error { theme::ALERT } else { theme::MUTED }),
    );
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    let id = paragraph(ui, text, theme::title(20.0).color(theme::TAN));
    mark_heading(ui, id, text);
}

fn mark_heading(ui: &Ui, id: egui::Id, text: &str) {
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::Heading);
        node.set_label(text);
    });
}
