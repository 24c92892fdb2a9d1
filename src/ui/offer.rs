//! The offer of the first lesson. It stands where the moves will be, so it takes no room.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::{
    icons::Icon,
    theme,
    widgets::{self, Weight},
};
use crate::{
    action::Action,
    layout::{GAP, TOUCH, cut_right},
    study::{Learn, Task},
};

pub fn show(ui: &Ui, area: Rect) -> Option<Action> {
    ui.painter().rect_filled(area, theme::ROUNDING, theme::WELL);
    let margin = if area.height() > 2.0 * TOUCH { GAP } else { 0.0 };
    let mut row = Rect::from_center_size(area.center(), vec2(area.width() - 2.0 * margin, TOUCH));
    let declined = widgets::icon_button(
        ui,
        cut_right(&mut row, TOUCH, 0.0),
        Icon::Close,
        "No lesson, thanks",
        None,
        true,
    );
    let accepted = widgets::button(ui, row, "New here? Learn in a minute", Weight::Main);
    accepted
        .then_some(Learn::Begin(Task::lesson(0)))
        .or(declined.then_some(Learn::DeclineOffer))
        .map(Action::Learn)
}
