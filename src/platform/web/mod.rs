mod accessibility;
pub mod bindings;
mod files;
mod history;
mod page;
mod socket;
mod storage;

use std::time::Duration;

use bevy::prelude::*;
pub use bindings::show_language;
pub(super) use bindings::wake_soon as wake;
pub(super) use socket::Socket;
pub use storage::{Storage, Storage as Store};
use tablut_art::Mipmaps;
use tablut_save::Resumed;
use tablut_text::{Catalogue, Language};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::js_sys::Uint8Array;

use super::{FONT_PATHS, Launch};

/// Returns at once. The game starts when its records have been read.
pub fn launch(run: fn(Launch) -> AppExit) -> AppExit {
    // `tracing` passes Bevy's events on to `log`.
    console_log::init_with_level(log::Level::Warn).ok();
    wasm_bindgen_futures::spawn_local(async move {
        // The page remembers the choice, and has begun to fetch its file. Without that the game starts in English.
        let language = Language::preferred([bindings::page_language()]);
        if let Some(path) = language.path()
            && let Ok(file) = bindings::fetch_asset(&path).await
        {
            Catalogue::new(language, &String::from_utf8_lossy(&Uint8Array::from(file).to_vec()))
                .select();
        }
        let system_language = Language::preferred(bindings::system_languages());
        let storage = Storage::open();
        let resumed = Resumed::from_store(&storage, chrono::Utc::now()).await;
        let (fonts, server) = (FONT_PATHS.map(bindings::asset), bindings::server_url());
        run(Launch { resumed, storage: Some(storage), fonts, server, system_language });
    });
    AppExit::Success
}

/// Calls `receive` in a later task, with the file if it can be fetched, and then wakes the app.
pub(super) fn load_asset(path: String, receive: impl FnOnce(Option<Vec<u8>>) + 'static) {
    wasm_bindgen_futures::spawn_local(async move {
        let file = bindings::fetch_asset(&path).await.ok();
        receive(file.map(|bytes| Uint8Array::from(bytes).to_vec()));
        wake();
    });
}

/// The same for a baked picture, which a Web Worker decodes.
pub(super) fn load_picture(
    path: Option<&'static str>,
    receive: impl FnOnce(Option<Mipmaps>) + 'static,
) {
    wasm_bindgen_futures::spawn_local(async move {
        let bytes = bindings::fetch_picture(path).await.dyn_into::<Uint8Array>().ok();
        receive(bytes.and_then(|bytes| Mipmaps::from_bytes(bytes.to_vec())));
        wake();
    });
}

/// The canvas takes the page's size only after a frame, which would be laid out for nothing.
pub(super) fn window_size() -> UVec2 {
    UVec2::from_slice(&bindings::stage_size()).max(UVec2::ONE)
}

/// A link to the game, for another device.
pub fn link_to(_server: &str, fragment: &str) -> String {
    bindings::link_to(fragment)
}

/// Replaces the alarm that was set before.
pub(super) fn set_alarm(delay: Option<Duration>) {
    bindings::set_alarm(delay.map(|delay| delay.as_secs_f64()));
}

/// Where a test wants its snapshots, if one has asked for them.
pub fn probe_output() -> Option<impl Fn(String) + Send + Sync> {
    bindings::is_probed().then_some(|snapshot: String| bindings::report(&snapshot))
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((accessibility::plugin, files::plugin, history::plugin, page::plugin));
}
