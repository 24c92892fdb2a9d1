//! The player's games: the library, export and import, results and backups.

mod backup;
mod bulk_import;
mod details;
mod filter;
mod games;
mod import;
mod results;
mod share;
mod summary;
mod weaknesses;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        games::plugin,
        results::plugin,
        backup::plugin,
        import::plugin,
        bulk_import::plugin,
    ))
    .add_route(Route::Share, share::draw)
    .add_shortcut('g', || t!("shortcut-games"), Callback::open(Route::Library))
    .add_place(Place {
        order: 60,
        route: Route::Library,
        icon: Icon::Folder,
        label: || label!("library"),
        callback: Callback::open(Route::Library),
    });
}
