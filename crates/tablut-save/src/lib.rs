//! What the game keeps between runs, as versioned JSON in a key-value store, and its links.

mod attempt;
mod backup;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod game;
mod identity;
mod in_hand;
mod library;
pub mod link;
mod progress;
mod results;
mod resume;
mod settings;
mod store;
mod stored;

pub use attempt::{Attempt, Attempts, Posting};
pub use backup::{Backup, Merge};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use game::{DailyTag, Matchup, SavedGame};
pub use identity::Identity;
pub use in_hand::InHand;
pub use library::Shelf;
pub use progress::{Progress, Solved};
pub use results::{Results, Row};
pub use resume::Resumed;
pub use settings::{Motion, Quality, Settings, Speed, TextSize, Theme, View};
pub use store::Store;
pub use stored::{Stored, Unreadable};
