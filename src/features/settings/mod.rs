//! The settings, and the list of keys.

mod language;
mod page;
mod shortcuts;
mod themes;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(language::plugin)
        .add_route(Route::Settings, page::draw)
        .add_route(Route::Shortcuts, shortcuts::draw)
        .add_shortcut('m', || t!("shortcut-mute"), Callback::system(toggle_mute))
        .add_shortcut('s', || t!("settings"), Callback::open(Route::Settings))
        .add_shortcut('?', || t!("shortcut-list"), Callback::open(Route::Shortcuts))
        .add_place(Place {
            order: 70,
            route: Route::Settings,
            icon: Icon::Sliders,
            label: || label!("settings"),
            callback: Callback::open(Route::Settings),
        });
}

fn toggle_mute(mut preferences: ResMut<Preferences>) {
    preferences.muted = !preferences.muted;
}
