//! The player's games: the library, export and import, results and backups.

mod backup;
mod games;
mod import;
mod results;
mod share;
mod summary;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((games::plugin, results::plugin, backup::plugin, import::plugin))
        .add_route(Route::Share, share::draw)
        .add_shortcut('g', || t!("shortcut-games"), Callback::open(Route::Library))
        .add_tools(&[Route::Game, Route::Analysis], add_tool);
}

fn add_tool(mut slots: ResMut<Slots>) {
    slots.add_tool(50, Icon::Folder, label!("games"), Callback::open(Route::Library));
}

/// The dialog that the four pages share.
fn modal() -> Modal {
    Modal::new(label!("games"), 540.0).with_tabs([
        (Route::Library, label!("library-tab")),
        (Route::Share, label!("share-tab")),
        (Route::Results, label!("results-tab")),
        (Route::Backup, label!("backup-tab")),
    ])
}
