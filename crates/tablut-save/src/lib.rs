//! What the game keeps between runs, as versioned JSON in a key-value store, and its links.

mod attempt;
mod backup;
mod change;
mod current_game;
mod draft;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod game;
mod identity;
mod import_index;
mod library;
pub mod link;
mod matchup;
mod merge;
mod mistakes;
mod next_step;
mod openings;
mod progress;
mod results;
mod resume;
mod settings;
mod shared;
mod store;
mod stored;
mod study;

pub use attempt::{Attempt, Attempts, Posting};
pub use backup::Backup;
pub use change::Change;
pub use current_game::CurrentGame;
pub use draft::find_draft;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::Folder;
pub use game::{
    DailyTag, Glyph, Markup, MoveTree, Passage, PlayedLine, SavedGame, Shape, ShapeColor, TreeEdit,
    WrittenMove,
};
pub use identity::{Identity, Token};
pub use import_index::ImportIndex;
pub use library::LibraryPage;
pub use matchup::Matchup;
pub use merge::Merge;
pub use mistakes::{Mistake, Mistakes, Weakness};
pub use next_step::next_step;
pub use openings::Openings;
pub use progress::{Progress, Solved};
pub use results::{Results, Row};
pub use resume::Resumed;
pub use settings::{Motion, Quality, Settings, Speed, TextSize, Theme, View};
pub use shared::Shared;
pub use store::Store;
pub use stored::{Stored, Unreadable};
pub use study::{Chapter, Exercise, Study};
