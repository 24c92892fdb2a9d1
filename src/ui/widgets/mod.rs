//! Buttons and text in the game's own style. Most are placed in a given rectangle.

mod buttons;
mod qr_code;
mod rows;
mod text;
mod text_field;

pub use buttons::*;
pub use qr_code::*;
pub use rows::*;
pub use text::*;
pub use text_field::*;
