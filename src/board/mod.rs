//! Squares, the throne, pieces and marks as entities, kept in step with the game in hand.
//!
//! They live in board space: a square is 1 wide, the origin is the board's centre and z is up.

mod figure;
mod marks;
mod pieces;
mod squares;
mod threadwork;

use bevy::prelude::*;

use crate::frame::Step;
pub use figure::{Dye, Figure, Pose};
pub use pieces::{Taken, Token};
pub use squares::{Grid, Tile};
pub use threadwork::Stitching;

#[cfg(test)]
pub use squares::Throne;

pub(super) fn plugin(app: &mut App) {
    let follow = (squares::follow_variant, pieces::follow_position, marks::follow_game);
    app.init_resource::<Grid>().add_systems(Update, follow.chain().in_set(Step::Board));
}
