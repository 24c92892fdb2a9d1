//! What the game keeps between runs: versioned JSON records in a key-value store.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod game;
mod record;
mod resume;
mod settings;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use game::{InHand, Matchup, SavedGame};
pub use record::{Record, Unreadable};
pub use resume::{Resumed, Store};
pub use settings::{Motion, Quality, Settings, Speed, TextSize, Theme, View};
