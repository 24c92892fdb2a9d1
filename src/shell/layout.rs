//! Keeps the layout, and the page, in step with the window and the screen.

use bevy::window::PrimaryWindow;

use super::prelude::*;
use crate::{platform::Busy, ui::Panels};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_window, mark_busy).in_set(Step::Sync));
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    device: Res<Device>,
    preferences: Res<Preferences>,
    session: Res<Session>,
    mut layout: ResMut<Layout>,
    mut redraw: ResMut<Redraw>,
    mut egui: Single<&mut bevy_egui::EguiContext>,
) {
    let panels = match session.online().is_some() || session.on_board().clock.is_some() {
        _ if session.is_analysis() => Panels::TallActivity,
        _ if !session.is_game() => Panels::Activity,
        true => Panels::GameWithSeats,
        false => Panels::Game,
    };
    let mut wanted = Layout::new(window.size(), device.safe_area, preferences.zoom(), panels);
    if preferences.far_side(&session).is_some() {
        wanted.add_far_status();
    }
    egui.get_mut().set_zoom_factor(wanted.zoom);
    if layout.set_if_neq(wanted) {
        redraw.request();
    }
}

fn mark_busy(session: Res<Session>, navigator: Res<Navigator>, mut busy: ResMut<Busy>) {
    busy.set_if_neq(Busy(session.is_under_way() || navigator.current() != Route::Game));
}
