//! Every picture, shape and sound in the game, made by code.
//!
//! Lengths are in squares. The origin is the board's centre, x runs along the ranks, y along the
//! files, and z points up. Colours are sRGB.

mod artwork;
mod light;
mod mark;
pub mod mat;
mod mipmaps;
mod noise;
mod pen;
mod picture;
pub mod piece;
mod shape;
mod sound;
pub mod table;

pub use artwork::{Artwork, Detail};
pub use light::room;
pub use mark::Mark;
pub use mipmaps::Mipmaps;
pub use picture::Picture;
pub use shape::Shape;
pub use sound::Sound;

/// What the board and the pieces are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// Antler and charred birch on embroidered reindeer hide.
    Hide,
    /// Glass, like the set found at Birka, on a board of yew.
    Glass,
}
