//! What the game keeps between runs, as versioned JSON in a key-value store, and its links.

mod attempt;
mod backup;
mod change;
mod current_game;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod game;
mod identity;
mod import_index;
mod library;
pub mod link;
mod matchup;
mod merge;
mod next_step;
mod openings;
mod progress;
mod results;
mod resume;
mod settings;
mod store;
mod stored;

pub use attempt::{Attempt, Attempts, Posting};
pub use backup::Backup;
pub use change::Change;
pub use current_game::CurrentGame;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use game::{DailyTag, PlayedLine, SavedGame};
pub use identity::{Identity, Token};
pub use import_index::ImportIndex;
pub use library::LibraryPage;
pub use matchup::Matchup;
pub use merge::Merge;
pub use next_step::next_step;
pub use openings::Openings;
pub use progress::{Progress, Solved};
pub use results::{Results, Row};
pub use resume::Resumed;
pub use settings::{Motion, Quality, Settings, Speed, TextSize, Theme, View};
pub use store::Store;
pub use stored::{Stored, Unreadable};
