//! All that differs between a native window and a browser. The two halves export the same names.

#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod host;
pub mod workarounds;

use std::time::Duration;

use bevy::{
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};
use tablut_save::{Change, Resumed};

use crate::{daily::Server, ui::Fonts};
pub use host::{StopOnDrop, Storage, Store, Thinker, configure, fetch, launch};

#[cfg(test)]
pub use host::{files, open};

/// Only a page has an address that a link can lead to.
pub const HAS_LINKS: bool = cfg!(target_arch = "wasm32");

/// A page has real text fields, which raise a tablet's keyboard better than egui's do.
pub const HAS_TEXT_FIELDS: bool = cfg!(target_arch = "wasm32");

/// A page wakes the game when its worker answers, so no frames are spent on looking.
pub const WAKES_FOR_ANSWERS: bool = cfg!(target_arch = "wasm32");

/// What is loaded before the app is built.
pub struct Launch {
    pub resumed: Resumed,
    pub storage: Storage,
    pub fonts: Fonts,
    pub server: Server,
}

/// How something that was asked of the storage went. An error is its cause, for the player.
pub enum Receipt {
    /// With the text that is now stored.
    Save(Change, Result<String, String>),
    Removal(Result<(), String>),
}

/// What the system says about the screen and its user.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Device {
    pub reduced_motion: bool,
    /// Points to keep clear at the top, right, bottom and left.
    pub safe_area: [f32; 4],
    /// The browser has not promised to keep what is stored.
    pub may_clear_storage: bool,
}

/// With no input and nothing moving, a frame is drawn only this often.
const HEARTBEAT: Duration = Duration::from_secs(2);

/// The part of the game that needs a real window.
pub(super) fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(HEARTBEAT);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .add_plugins(host::plugin);
}
