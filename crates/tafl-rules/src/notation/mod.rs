//! OpenTafl's notation for squares, moves and positions.

mod board;
mod move_list;
mod moves;
mod scanner;
mod serde_text;

pub use board::BoardError;
pub use move_list::MoveListError;
pub use moves::NotationError;

/// Prints a type's notation in debug output too, where it reads better than its fields.
macro_rules! debug_as_text {
    ($($name:ty),*) => {$(
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    )*};
}

debug_as_text!(crate::Square, crate::Move, crate::Board);
