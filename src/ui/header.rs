//! The game's name, and the controls for how the board is seen.

use bevy_egui::egui::{Align2, Area, Context, Order, Ui, Vec2};
use tablut_save::View;

use super::{Facts, icons::Icon, theme, widgets};
use crate::{
    action::Action,
    layout::{GAP, Layout, TOUCH, cut_right},
    study, words,
};

pub fn show(ui: &Ui, facts: &Facts) -> Option<Action> {
    let (mut rest, view) = (facts.layout.header, facts.preferences.view);
    let switch = cut_right(&mut rest, 2.0 * TOUCH + GAP, GAP / 2.0);
    let chosen = widgets::segments(
        ui,
        switch,
        "View",
        Some(view),
        &[(View::Flat, "2D"), (View::Solid, "3D")],
    );
    let turn = widgets::icon_button(
        ui,
        cut_right(&mut rest, TOUCH, 0.0),
        Icon::Turn,
        "Turn the board",
        None,
        true,
    );
    let name = &study::words::title(facts.game, facts.study)
        .unwrap_or_else(|| words::game_name(facts.game.on_board()));
    widgets::line(ui, rest, Align2::LEFT_CENTER, name, theme::title(30.0), theme::GOLD);
    chosen.map(Action::SetView).or(turn.then_some(Action::TurnBoard))
}

/// Floats in a corner of the board.
pub fn reset_camera(context: &Context, layout: &Layout) -> Option<Action> {
    let corner = layout.board.right_bottom() - Vec2::splat(TOUCH + GAP);
    let area =
        Area::new("reset camera".into()).order(Order::Middle).fixed_pos(corner).fade_in(false);
    let reset = area.show(context, |ui| {
        let rect = ui.allocate_space(Vec2::splat(TOUCH)).1;
        ui.painter().rect_filled(rect, theme::ROUNDING, theme::RAISED);
        widgets::icon_button(ui, rect, Icon::Recentre, "Reset camera", None, true)
    });
    reset.inner.then_some(Action::ResetCamera)
}
