//! The settings, and the list of keys.

mod dialog;
mod shortcuts;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Settings, dialog::draw)
        .add_route(Route::Shortcuts, shortcuts::draw)
        .add_shortcut('m', || t!("shortcut-mute"), Callback::system(toggle_mute))
        .add_shortcut('s', || t!("settings"), Callback::open(Route::Settings))
        .add_shortcut('?', || t!("shortcut-list"), Callback::open(Route::Shortcuts))
        .add_systems(EguiPrimaryContextPass, add_tool.in_set(UiStep::FillSlots));
}

fn add_tool(mut slots: ResMut<Slots>) {
    slots.add_tool(70, Icon::Sliders, label!("settings"), Callback::open(Route::Settings));
}

fn toggle_mute(mut preferences: ResMut<Preferences>) {
    preferences.muted = !preferences.muted;
}
