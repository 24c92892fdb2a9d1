//! Buttons and text in the game's own style, placed in given rectangles.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Galley, Label, Layout, Rect, Response, RichText,
    Sense, Stroke, StrokeKind, Ui, UiBuilder, WidgetInfo, WidgetType, text::LayoutJob, vec2,
};

use super::{icons::Icon, theme::*};
use crate::layout::{TOUCH, columns};

/// Text that would have to be smaller than this is cut short instead.
const SMALLEST_TYPE: f32 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    /// No background until it is pointed at.
    Quiet,
    Plain,
    /// What the player most likely wants.
    Main,
    /// What cannot be undone.
    Grave,
}

/// A control named `name` for screen readers, with the feedback that all controls share.
pub fn control(ui: &Ui, rect: Rect, name: &str, enabled: bool, selected: Option<bool>) -> Response {
    let sense = if enabled { Sense::click() } else { Sense::hover() };
    let response = ui.interact(rect, ui.id().with(name), sense);
    response.widget_info(|| match selected {
        Some(selected) => WidgetInfo::selected(WidgetType::RadioButton, enabled, selected, name),
        None => WidgetInfo::labeled(WidgetType::Button, enabled, name),
    });
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// Paints a control's background, and gives the colour for what goes on it.
pub fn face(ui: &Ui, response: &Response, rect: Rect, weight: Weight) -> Color32 {
    let enabled = response.sense.senses_click();
    let (lit, pressed) = (enabled && response.hovered(), response.is_pointer_button_down_on());
    let (fill, ink) = match weight {
        Weight::Main if lit || pressed => (GOLD.lerp_to_gamma(Color32::WHITE, 0.2), WELL),
        Weight::Main => (GOLD, WELL),
        Weight::Grave if lit || pressed => (MADDER.lerp_to_gamma(Color32::WHITE, 0.1), TEXT),
        Weight::Grave => (MADDER, TEXT),
        _ if lit || pressed => (HOVERED, TEXT),
        Weight::Plain => (RAISED, TEXT),
        Weight::Quiet => (Color32::TRANSPARENT, TEXT),
    };
    ui.painter().rect_filled(if pressed { rect.shrink(1.0) } else { rect }, ROUNDING, fill);
    if response.has_focus() {
        let ring = if weight == Weight::Main { Color32::WHITE } else { GOLD };
        ui.painter().rect_stroke(rect, ROUNDING, Stroke::new(2.5, ring), StrokeKind::Inside);
    }
    if enabled { ink } else { FAINT }
}

pub fn button(ui: &Ui, rect: Rect, label: &str, weight: Weight) -> bool {
    button_if(ui, rect, label, weight, true)
}

pub fn button_if(ui: &Ui, rect: Rect, label: &str, weight: Weight, enabled: bool) -> bool {
    let response = control(ui, rect, label, enabled, None);
    let ink = face(ui, &response, rect, if enabled { weight } else { Weight::Plain });
    fitted(ui, rect.shrink(4.0), Align2::CENTER_CENTER, label, small(14.5), ink);
    response.clicked()
}

/// An icon, over a caption if there is one.
pub fn icon_button(
    ui: &Ui,
    rect: Rect,
    icon: Icon,
    name: &str,
    caption: Option<&str>,
    enabled: bool,
) -> bool {
    let response = control(ui, rect, name, enabled, None);
    let ink = face(ui, &response, rect, Weight::Quiet);
    let raised = if caption.is_some() { 8.0 } else { 0.0 };
    icon.paint(ui.painter(), rect.center() - vec2(0.0, raised), ink);
    if let Some(caption) = caption {
        let ink = if ink == TEXT { MUTED } else { ink };
        fitted(ui, rect.shrink2(vec2(1.0, 4.0)), Align2::CENTER_BOTTOM, caption, small(11.0), ink);
    }
    response.clicked()
}

/// One of a few options, side by side. With no `current` option, none can be chosen.
/// Answers with a newly chosen one.
pub fn segments<T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    group: &str,
    current: Option<T>,
    options: &[(T, &str)],
) -> Option<T> {
    ui.painter().rect_filled(rect, ROUNDING, WELL);
    let mut chosen = None;
    for (cell, &(option, label)) in columns(rect, options.len(), 0.0).zip(options) {
        let selected = current == Some(option);
        let response =
            control(ui, cell, &format!("{group}: {label}"), current.is_some(), Some(selected));
        let ink = face(
            ui,
            &response,
            cell.shrink(3.0),
            if selected { Weight::Plain } else { Weight::Quiet },
        );
        if selected {
            let underline =
                Rect::from_center_size(cell.center_bottom() - vec2(0.0, 8.0), vec2(18.0, 2.0));
            ui.painter().rect_filled(underline, 1.0, GOLD);
        }
        let ink = if selected || ink != TEXT { ink } else { MUTED };
        fitted(ui, cell.shrink(5.0), Align2::CENTER_CENTER, label, small(13.5), ink);
        chosen = chosen.or((response.clicked() && !selected).then_some(option));
    }
    chosen
}

/// Buttons at the two ends of a row, each with its name and what it leads to, if anything.
pub fn stepper<T>(ui: &Ui, row: Rect, [back, forward]: [(&str, Option<T>); 2]) -> Option<T> {
    let step = |rect, icon, (name, to): (&str, Option<T>)| {
        icon_button(ui, rect, icon, name, None, to.is_some()).then_some(to).flatten()
    };
    let back = step(row.with_max_x(row.left() + TOUCH), Icon::Back, back);
    back.or(step(row.with_min_x(row.right() - TOUCH), Icon::Forward, forward))
}

/// One line of text, made smaller if it would not fit. Answers with the rectangle that it took.
pub fn fitted(
    ui: &Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    mut font: FontId,
    ink: Color32,
) -> Rect {
    let mut galley = elided(ui, text, font.clone(), f32::INFINITY, 1);
    if galley.size().x > rect.width() {
        // Half points only, or every width of window would add a size to the font atlas.
        let fitting = (2.0 * font.size * rect.width() / galley.size().x).floor() / 2.0;
        font.size = fitting.max(font.size.min(SMALLEST_TYPE));
        galley = elided(ui, text, font, rect.width() + 3.0, 1);
    }
    let placed = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(placed.min, galley, ink);
    placed
}

/// Text cut short after so many lines. It takes the colour that it is painted with.
pub fn elided(ui: &Ui, text: &str, font: FontId, width: f32, lines: usize) -> Arc<Galley> {
    let mut job = LayoutJob::simple(text.to_owned(), font, Color32::PLACEHOLDER, width);
    job.wrap.max_rows = lines;
    ui.painter().layout_job(job)
}

pub fn width(ui: &Ui, line: &str, font: FontId) -> f32 {
    elided(ui, line, font, f32::INFINITY, 1).size().x
}

/// Like [`fitted`], and screen readers are told of it.
pub fn line(ui: &Ui, rect: Rect, align: Align2, text: &str, font: FontId, ink: Color32) -> Rect {
    let placed = fitted(ui, rect, align, text, font, ink);
    let id = ui.id().with((text, rect.left() as i32, rect.top() as i32));
    ui.interact(placed, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
    placed
}

pub fn paragraph(ui: &mut Ui, text: &str, font: FontId, ink: Color32) {
    ui.add(Label::new(RichText::new(text).font(font).color(ink)).wrap());
}

/// A `Ui` that fills a rectangle from the top, and takes no room from its parent.
pub fn within(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// One of a few options, under its name.
pub fn setting<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, options: &[(T, &str)]) {
    let rect = labelled_row(ui, name);
    *value = segments(ui, rect, name, Some(*value), options).unwrap_or(*value);
}

/// A row with its name beside it or, where that would not fit, above it.
pub fn labelled_row(ui: &mut Ui, name: &str) -> Rect {
    const SIDE_BY_SIDE: f32 = 420.0;
    if ui.available_width() < SIDE_BY_SIDE {
        return captioned_row(ui, name);
    }
    let (label, rest) = row(ui).split_left_right_at_fraction(0.3);
    line(ui, label, Align2::LEFT_CENTER, name, prose(18.0), TEXT);
    rest
}

pub fn captioned_row(ui: &mut Ui, caption: &str) -> Rect {
    paragraph(ui, caption, small(12.5), MUTED);
    ui.add_space(-4.0);
    row(ui)
}

/// The next row of a flowing `Ui`, tall enough to touch.
pub fn row(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), TOUCH)).1
}

/// The pages of a dialog. Answers with a newly chosen one.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, page: T, pages: &[(T, &str)]) -> Option<T> {
    let row = row(ui);
    segments(ui, row, "Page", Some(page), pages)
}

/// Marks the chosen one among cards.
pub fn outline(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(rect, ROUNDING, Stroke::new(1.5, GOLD), StrokeKind::Inside);
}

pub fn note(ui: &mut Ui, text: &str) {
    paragraph(ui, text, small(12.5), MUTED);
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    paragraph(ui, text, title(20.0), HIDE);
}
