//! The frame of a dialog: a title, a body that scrolls if it must, and buttons.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align2, Color32, Frame, Key, ScrollArea, Stroke, Ui, accesskit::Role,
    scroll_area::ScrollSource, vec2,
};
use tablut_text::{Label, label};

use super::navigator::Navigator;
use crate::ui::{Announcer, ButtonStyle, CENTER, Canvas, GAP, TOUCH, halves, theme, widgets};

const MARGIN: f32 = 16.0;
/// Without the margins.
const TALLEST: f32 = 820.0;

pub struct Modal {
    pub title: Label,
    pub width: f32,
    pub footer: Footer,
    /// It hangs from the top, so that a tablet's keyboard does not cover its text field.
    pub is_at_top: bool,
}

pub enum Footer {
    /// One button, which goes back. So does Enter.
    Close(Label),
    /// The same, but Enter does nothing, since the body asks a question.
    Cancel(Label),
    /// Another button beside Close.
    Extra(Label),
    /// No goes back. Enter is yes.
    Confirm { no: Label, yes: Label, style: ButtonStyle },
}

impl Modal {
    pub fn new(title: Label, width: f32) -> Self {
        let footer = Footer::Close(label!("close"));
        Self { title, width, footer, is_at_top: false }
    }

    pub fn with_footer(self, footer: Footer) -> Self {
        Self { footer, ..self }
    }

    pub fn confirm(self, no: Label, yes: Label) -> Self {
        self.with_footer(Footer::Confirm { no, yes, style: ButtonStyle::Primary })
    }

    /// For a yes that cannot be undone.
    pub fn confirm_danger(self, no: Label, yes: Label) -> Self {
        self.with_footer(Footer::Confirm { no, yes, style: ButtonStyle::Danger })
    }
}

/// What a system needs in order to draw a dialog.
#[derive(SystemParam)]
pub struct Modals<'w, 's> {
    canvas: Canvas<'w, 's>,
    announcer: ResMut<'w, Announcer>,
    pub navigator: ResMut<'w, Navigator>,
}

impl Modals<'_, '_> {
    /// Returns whether the player chose yes, or the extra button. The caller then navigates.
    pub fn show(&mut self, modal: Modal, body: impl FnOnce(&mut Ui, &mut Navigator)) -> bool {
        let (context, safe) = (self.canvas.context(), self.canvas.layout.safe);
        let navigator = &mut *self.navigator;
        self.announcer.say_on_appearing(modal.title.text.clone());

        let room = safe.size() - vec2(2.0, 2.0) * (MARGIN + GAP);
        let off_centre = safe.center() - context.viewport_rect().center();
        let (anchor, offset) = match modal.is_at_top {
            true => (
                Align2::CENTER_TOP,
                vec2(off_centre.x, safe.top() + GAP + (room.y - TALLEST).max(0.0) / 2.0),
            ),
            false => (CENTER, off_centre),
        };
        let id = egui::Id::new(&modal.title.id);
        let frame = Frame::new()
            .fill(theme::PANEL)
            .stroke(Stroke::new(1.0, theme::BORDER))
            .corner_radius(14.0)
            .inner_margin(MARGIN);
        let window = egui::Modal::new(id)
            .area(egui::Modal::default_area(id).anchor(anchor, offset).fade_in(false))
            .frame(frame)
            .backdrop_color(Color32::from_black_alpha(150));
        let response = window.show(&context, |ui| {
            ui.set_width(room.x.min(modal.width));
            contents(ui, modal, room.y.min(TALLEST), navigator, body)
        });
        if response.backdrop_response.clicked() {
            navigator.back();
        }
        response.inner
    }
}

fn contents(
    ui: &mut Ui,
    modal: Modal,
    height: f32,
    navigator: &mut Navigator,
    body: impl FnOnce(&mut Ui, &mut Navigator),
) -> bool {
    let (route, is_accepted) = (navigator.current(), std::mem::take(&mut navigator.is_accepted));
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Dialog);
        node.set_label(modal.title.text.as_str());
        node.set_modal();
    });
    let heading = widgets::row_of_height(ui, 32.0);
    widgets::title(ui, heading, &modal.title.text, theme::title(27.0).color(theme::GOLD));

    let report = navigator.report.as_ref().map(|report| (report.text.clone(), report.style()));
    let report_height = report.as_ref().map_or(0.0, |(text, style)| {
        widgets::measure(ui, text, style, ui.available_width()).y + GAP
    });
    let height = (height - ui.min_rect().height() - TOUCH - 3.0 * GAP - report_height).max(TOUCH);
    // The scroll bar goes in the margin, clear of the controls.
    ui.spacing_mut().scroll.bar_outer_margin = -0.75 * MARGIN;
    let scroll = ScrollArea::vertical()
        .id_salt(route)
        .auto_shrink([false, true])
        .max_height(height)
        .min_scrolled_height(height)
        .scroll_source(ScrollSource::ALL);
    scroll.show(ui, |ui| {
        scroll_by_keys(ui);
        body(ui, navigator);
    });
    ui.add_space(GAP / 2.0);
    if let Some((text, style)) = report {
        widgets::paragraph(ui, &text, style);
    }

    let answer = footer(ui, modal.footer, is_accepted);
    if answer == Some(Answer::Back) {
        navigator.back();
    }
    answer == Some(Answer::Chosen)
}

#[derive(PartialEq)]
enum Answer {
    /// Yes, or the extra button.
    Chosen,
    Back,
}

fn footer(ui: &mut Ui, footer: Footer, is_accepted: bool) -> Option<Answer> {
    let row = widgets::row(ui);
    let [left, right] = halves(row);
    match footer {
        Footer::Close(label) => {
            (widgets::button(ui, row, label) || is_accepted).then_some(Answer::Back)
        }
        Footer::Cancel(label) => widgets::button(ui, row, label).then_some(Answer::Back),
        Footer::Extra(label) => {
            let extra = widgets::button(ui, left, label).then_some(Answer::Chosen);
            let is_closed = widgets::button(ui, right, label!("close")) || is_accepted;
            extra.or(is_closed.then_some(Answer::Back))
        }
        Footer::Confirm { no, yes, style } => {
            let declined = widgets::button(ui, left, no).then_some(Answer::Back);
            let is_yes = widgets::styled_button(ui, right, yes, style, true) || is_accepted;
            declined.or(is_yes.then_some(Answer::Chosen))
        }
    }
}

pub(super) fn scroll_by_keys(ui: &Ui) {
    let line = if ui.memory(|memory| memory.focused().is_some()) { 0.0 } else { 48.0 };
    let keys = [
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
        (Key::PageUp, 300.0),
        (Key::PageDown, -300.0),
    ];
    for (key, distance) in keys {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}
