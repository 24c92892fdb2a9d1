//! Routes, the one back stack, and the frame that every dialog is drawn in.

mod keys;
mod modal;
mod navigator;
mod route;

use bevy::prelude::*;
pub use keys::ScreenKey;
pub use modal::{Footer, Modal, Modals};
pub use navigator::{AddRoute, Navigator};
pub use route::{Route, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Route>().init_state::<Screen>().add_plugins((navigator::plugin, keys::plugin));
}
