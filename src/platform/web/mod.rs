mod accessibility;
pub mod bindings;
mod files;
mod history;
mod page;
mod storage;

use bevy::prelude::*;
pub use bindings::hide_loading_screen;
pub use storage::{Storage, Storage as Store};
use tablut_save::Resumed;

use super::{FONT_PATHS, Launch};

/// Returns at once. The game starts when its records have been read.
pub fn launch(run: fn(Launch) -> AppExit) -> AppExit {
    // `tracing` passes Bevy's events on to `log`.
    console_log::init_with_level(log::Level::Warn).ok();
    tablut_text::select_language(&bindings::language());
    wasm_bindgen_futures::spawn_local(async move {
        let storage = Storage::open();
        let resumed = Resumed::from_store(&storage, chrono::Utc::now()).await;
        let (fonts, server) = (FONT_PATHS.map(bindings::asset), bindings::server_url());
        run(Launch { resumed, storage: Some(storage), fonts, server });
    });
    AppExit::Success
}

/// Where a test wants its snapshots, if one has asked for them.
pub fn probe_output() -> Option<impl Fn(String) + Send + Sync> {
    bindings::is_probed().then_some(|snapshot: String| bindings::report(&snapshot))
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((accessibility::plugin, files::plugin, history::plugin, page::plugin));
}
