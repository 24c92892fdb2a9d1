use bevy_egui::egui::{Align2, Ui};
use tablut_save::View;

use super::{Facts, icons::Icon, theme, widgets};
use crate::{
    action::Action,
    layout::{GAP, TOUCH, cut_right},
};

pub fn show(ui: &Ui, facts: &Facts, camera_moved: bool) -> Option<Action> {
    let (mut rest, view) = (facts.layout.header, facts.preferences.view);
    let switch = cut_right(&mut rest, 2.3 * TOUCH, GAP / 2.0);
    let chosen = widgets::segments(
        ui,
        switch,
        "View",
        Some(view),
        &[(View::Flat, "2D"), (View::Solid, "3D")],
    );
    let reset = view == View::Solid && {
        let rect = cut_right(&mut rest, TOUCH, 0.0);
        widgets::icon_button(ui, rect, Icon::Recentre, "Reset camera", None, camera_moved)
    };
    let name = facts.game.present().variant().name();
    widgets::line(ui, rest, Align2::LEFT_CENTER, name, theme::title(30.0), theme::GOLD);
    chosen.map(Action::SetView).or(reset.then_some(Action::ResetCamera))
}
