//! Text that is placed in a rectangle, or that flows down a `Ui`.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Galley, Rect, RichText, Sense, Ui, Vec2, WidgetInfo, WidgetType, accesskit::Role,
    text::LayoutJob,
};

use crate::ui::{
    layout::{CENTER, LEFT},
    theme,
    theme::TextStyle,
};

/// Text that would have to be smaller than this is cut short instead.
const SMALLEST_TYPE: f32 = 10.0;
const SMALLEST_CAPTION: f32 = 8.0;
const CAPTION_GAP: f32 = 5.0;
const TWO_LINE_TYPE: f32 = 11.0;

/// One line, made smaller if it would not fit. Screen readers are not told of it, so it is for
/// the inside of a control. Returns the rectangle that it took.
pub fn fitted(ui: &Ui, rect: Rect, align: Align2, text: &str, style: TextStyle) -> Rect {
    shrunk(ui, rect, align, text, style, SMALLEST_TYPE)
}

/// As [`fitted`], for one word under an icon or over a column, which may be smaller still.
pub fn caption(ui: &Ui, rect: Rect, text: &str, style: TextStyle) {
    // Where it can, it keeps clear of its neighbours.
    let narrower = rect.shrink2(Vec2::X * CAPTION_GAP / 2.0);
    let least = measure(ui, text, &style, f32::INFINITY).x * SMALLEST_CAPTION / style.font.size;
    let rect = if least <= narrower.width() { narrower } else { rect };
    shrunk(ui, rect, CENTER, text, style, SMALLEST_CAPTION);
}

/// As [`fitted`], but words that would get very small go on two lines.
pub fn label(ui: &Ui, rect: Rect, align: Align2, text: &str, style: TextStyle) {
    let mut small = style.clone();
    small.font.size = style.font.size.min(TWO_LINE_TYPE);
    let fits = |text: &str| measure(ui, text, &small, f32::INFINITY).x <= rect.width();
    if fits(text) || !text.split(' ').all(fits) {
        shrunk(ui, rect, align, text, style, SMALLEST_CAPTION);
        return;
    }
    let mut job = LayoutJob::simple(text.to_owned(), small.font, small.color, rect.width());
    (job.wrap.max_rows, job.halign) = (2, align.x());
    let galley = ui.painter().layout_job(job);
    let at = egui::pos2(align.pos_in_rect(&rect).x, rect.center().y - galley.size().y / 2.0);
    ui.painter().galley(at, galley, small.color);
}

fn shrunk(
    ui: &Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    mut style: TextStyle,
    least: f32,
) -> Rect {
    let mut galley = elided(ui, text, &style, f32::INFINITY, 1);
    if galley.size().x > rect.width() {
        // Half points only, or every width of window would add a size to the font atlas.
        let fitting = (2.0 * style.font.size * rect.width() / galley.size().x).floor() / 2.0;
        style.font.size = fitting.max(style.font.size.min(least));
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

/// Paints [`elided`] text that wraps at the rectangle's width, a little smaller if it then fits. Returns the rectangle that it took.
pub fn wrapped(
    ui: &Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    mut style: TextStyle,
    lines: usize,
) -> Rect {
    let mut galley = elided(ui, text, &style, rect.width(), lines);
    if galley.elided {
        style.font.size -= 1.5;
        galley = elided(ui, text, &style, rect.width(), lines);
    }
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
