//! Routes, the one back stack, the browser's history, and the frames that pages and dialogs are drawn in.

mod history;
mod keys;
mod modal;
mod navigator;
mod page;
mod route;

use bevy::prelude::*;
pub use keys::ScreenKey;
pub use modal::{Footer, Modal, Modals};
pub use navigator::{AddRoute, Navigator};
pub use page::{Page, Pages};
pub use route::{Route, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Route>().init_state::<Screen>().add_plugins((
        navigator::plugin,
        keys::plugin,
        history::plugin,
    ));
}
