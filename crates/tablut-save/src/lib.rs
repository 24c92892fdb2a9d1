//! What the game keeps between runs, as versioned JSON in a key-value store, and its links.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod game;
mod library;
pub mod link;
mod record;
mod resume;
mod settings;

#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use game::{InHand, Matchup, SavedGame};
pub use library::Shelf;
pub use record::{Record, Unreadable};
pub use resume::{Resumed, Store};
pub use settings::{Motion, Quality, Settings, Speed, TextSize, Theme, View};
