//! Rows of a `Ui` that flows from the top.

use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};
use tablut_text::Label;

use super::{line, note, segments};
use crate::ui::{
    ButtonStyle, columns,
    layout::{GAP, LEFT, TOUCH},
    theme,
};

/// From this width a row's name stands beside it, and not above it.
const SIDE_BY_SIDE: f32 = 420.0;

/// A `Ui` that fills a rectangle from the top, and takes no room from its parent.
pub fn within(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// The next row, tall enough to touch.
pub fn row(ui: &mut Ui) -> Rect {
    row_of_height(ui, TOUCH)
}

pub fn row_of_height(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

pub fn labelled_row(ui: &mut Ui, name: &str) -> Rect {
    if ui.available_width() < SIDE_BY_SIDE {
        return captioned_row(ui, name);
    }
    let (label, rest) = row(ui).split_left_right_at_fraction(0.3);
    line(ui, label, LEFT, name, theme::prose(18.0));
    rest
}

pub fn captioned_row(ui: &mut Ui, caption: &str) -> Rect {
    note(ui, caption);
    ui.add_space(-4.0);
    row(ui)
}

/// A button that fills the next row.
pub fn wide_button(ui: &mut Ui, label: Label, style: ButtonStyle) -> bool {
    let row = row(ui);
    super::styled_button(ui, row, label, style, true)
}

/// The buttons that are offered, side by side. Returns whether each was pressed.
pub fn buttons<const N: usize>(ui: &Ui, row: Rect, labels: [Option<Label>; N]) -> [bool; N] {
    let mut cells = columns(row, labels.iter().flatten().count(), GAP);
    labels.map(|label| {
        label.is_some_and(|label| cells.next().is_some_and(|rect| super::button(ui, rect, label)))
    })
}

/// One of a few options, with its name.
pub fn setting<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: Label,
    value: &mut T,
    options: &[(T, Label)],
) {
    let rect = labelled_row(ui, &name.text);
    *value = segments(ui, rect, &name, Some(*value), options).unwrap_or(*value);
}

/// A thin row, filled from the left by a share from 0 to 1.
pub fn progress_bar(ui: &mut Ui, share: f32) {
    let rect = row_of_height(ui, 8.0);
    ui.painter().rect_filled(rect, 4.0, theme::WELL);
    ui.painter().rect_filled(rect.with_max_x(rect.left() + share * rect.width()), 4.0, theme::GOLD);
}
