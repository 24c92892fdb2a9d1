//! The computer: searches in the async compute pool, and the system that plays the engine's seat.

mod engine;
mod opponent;
mod worker;

use bevy::prelude::*;
pub use engine::{BackgroundEngine, SearchTask};
pub use opponent::Opponent;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((engine::plugin, opponent::plugin));
}
