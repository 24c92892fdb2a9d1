//! OpenTafl's notation for squares, moves, positions and rules.

mod board;
mod moves;
mod rules_reader;
mod rules_writer;
pub(crate) mod scanner;
mod serde_text;

pub use board::BoardError;
pub use moves::NotationError;
pub use rules_reader::VariantError;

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
