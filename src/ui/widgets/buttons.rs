//! Controls that are pressed. Each returns whether it was, or what was chosen.

use bevy_egui::egui::{
    Color32, CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
    vec2,
};
use tablut_text::{Label, t};

use crate::ui::{
    Icon, columns,
    layout::{CENTER, TOUCH},
    theme,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ButtonStyle {
    /// No background until it is pointed at.
    Quiet,
    Plain,
    /// What the player most likely wants.
    Primary,
    /// What cannot be undone.
    Danger,
}

/// An area that can be pressed, and that screen readers know by its label. The caller draws it.
pub fn control(
    ui: &Ui,
    rect: Rect,
    label: &Label,
    enabled: bool,
    selected: Option<bool>,
) -> Response {
    let sense = if enabled { Sense::click() } else { Sense::hover() };
    let response = ui.interact(rect, ui.id().with(&label.id), sense);
    response.widget_info(|| match selected {
        Some(selected) => {
            WidgetInfo::selected(WidgetType::RadioButton, enabled, selected, &label.text)
        }
        None => WidgetInfo::labeled(WidgetType::Button, enabled, &label.text),
    });
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_author_id(label.id.as_str()));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// Paints a control's background, and returns the colour for what goes on it.
pub fn background(ui: &Ui, response: &Response, rect: Rect, style: ButtonStyle) -> Color32 {
    use theme::*;
    let (enabled, pressed) = (response.sense.senses_click(), response.is_pointer_button_down_on());
    let is_lit = pressed || (enabled && response.hovered());
    let (fill, color) = match style {
        ButtonStyle::Primary if is_lit => (GOLD.lerp_to_gamma(Color32::WHITE, 0.2), WELL),
        ButtonStyle::Primary => (GOLD, WELL),
        ButtonStyle::Danger if is_lit => (DANGER.lerp_to_gamma(Color32::WHITE, 0.1), TEXT),
        ButtonStyle::Danger => (DANGER, TEXT),
        _ if is_lit => (HOVERED, TEXT),
        ButtonStyle::Plain => (RAISED, TEXT),
        ButtonStyle::Quiet => (Color32::TRANSPARENT, TEXT),
    };
    ui.painter().rect_filled(if pressed { rect.shrink(1.0) } else { rect }, ROUNDING, fill);
    focus_ring(
        ui,
        response,
        rect,
        if style == ButtonStyle::Primary { Color32::WHITE } else { GOLD },
    );
    if enabled { color } else { FAINT }
}

pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect, color: Color32) {
    // `Response::has_focus` is false while a page's own elements have the keyboard.
    if ui.memory(|memory| memory.has_focus(response.id)) {
        ui.painter().rect_stroke(
            rect,
            theme::ROUNDING,
            Stroke::new(2.5, color),
            StrokeKind::Inside,
        );
    }
}

pub fn button(ui: &Ui, rect: Rect, label: Label) -> bool {
    styled_button(ui, rect, label, ButtonStyle::Plain, true)
}

pub fn primary_button(ui: &Ui, rect: Rect, label: Label) -> bool {
    styled_button(ui, rect, label, ButtonStyle::Primary, true)
}

pub fn styled_button(ui: &Ui, rect: Rect, label: Label, style: ButtonStyle, enabled: bool) -> bool {
    let response = control(ui, rect, &label, enabled, None);
    let color = background(ui, &response, rect, if enabled { style } else { ButtonStyle::Plain });
    super::label(ui, rect.shrink(4.0), CENTER, &label.text, theme::small(14.5).color(color));
    response.clicked()
}

pub fn icon_button(ui: &Ui, rect: Rect, icon: Icon, label: Label, enabled: bool) -> bool {
    let response = control(ui, rect, &label, enabled, None);
    icon.paint(ui.painter(), rect.center(), background(ui, &response, rect, ButtonStyle::Quiet));
    response.clicked()
}

pub fn captioned_button(
    ui: &Ui,
    rect: Rect,
    icon: Icon,
    label: &Label,
    caption: &str,
    enabled: bool,
) -> bool {
    let response = control(ui, rect, label, enabled, None);
    let color = background(ui, &response, rect, ButtonStyle::Quiet);
    icon_with_caption(ui, rect, icon, caption, color);
    response.clicked()
}

pub fn icon_with_caption(ui: &Ui, rect: Rect, icon: Icon, caption: &str, color: Color32) {
    icon.paint(ui.painter(), rect.center() - vec2(0.0, 7.5), color);
    let line =
        Rect::from_center_size(rect.center() + vec2(0.0, 13.0), vec2(rect.width() - 2.0, 14.0));
    super::caption(ui, line, caption, theme::small(11.0).color(color));
}

/// The label of one option of a group.
pub fn option_label(group: &Label, option: &Label) -> Label {
    Label::new(&group.id, t!("option-of-group", group = group.text, option = option.text))
        .item(&option.id)
}

/// A few options side by side. With no `current` one, none can be chosen. Returns a new choice.
pub fn segments<T: Copy + PartialEq>(
    ui: &Ui,
    rect: Rect,
    group: &Label,
    current: Option<T>,
    options: &[(T, Label)],
) -> Option<T> {
    well(ui, rect);
    let mut chosen = None;
    for (cell, (option, label)) in columns(rect, options.len(), 0.0).zip(options) {
        let selected = current == Some(*option);
        let response =
            control(ui, cell, &option_label(group, label), current.is_some(), Some(selected));
        let style = if selected { ButtonStyle::Plain } else { ButtonStyle::Quiet };
        let color = background(ui, &response, cell.shrink(3.0), style);
        if selected {
            let centre = cell.center_bottom() - vec2(0.0, 8.0);
            ui.painter().rect_filled(
                Rect::from_center_size(centre, vec2(18.0, 2.0)),
                1.0,
                theme::GOLD,
            );
        }
        let color = if selected || current.is_none() { color } else { theme::MUTED };
        super::label(ui, cell.shrink(5.0), CENTER, &label.text, theme::small(13.5).color(color));
        chosen = chosen.or((response.clicked() && !selected).then_some(*option));
    }
    chosen
}

/// Buttons at the two ends of a row, each with what it leads to, if anything.
pub fn stepper<T>(ui: &Ui, row: Rect, [back, forward]: [(Label, Option<T>); 2]) -> Option<T> {
    let step = |rect, icon, (label, to): (Label, Option<T>)| {
        icon_button(ui, rect, icon, label, to.is_some()).then_some(to).flatten()
    };
    let back = step(row.with_max_x(row.left() + TOUCH), Icon::Back, back);
    back.or(step(row.with_min_x(row.right() - TOUCH), Icon::Forward, forward))
}

/// A dark background.
pub fn well(ui: &Ui, rect: Rect) {
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::WELL);
}

/// Marks the chosen one among cards.
pub fn outline(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(
        rect,
        theme::ROUNDING,
        Stroke::new(1.5, theme::GOLD),
        StrokeKind::Inside,
    );
}
