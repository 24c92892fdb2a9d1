//! Squares, the throne, pieces and marks as entities, kept in step with the game in hand.
//!
//! They live in board space: a square is 1 wide, the origin is the board's centre and z is up.

mod advice;
mod figure;
mod hand;
mod marks;
mod pieces;
mod squares;
mod threadwork;

use bevy::prelude::*;

use crate::frame::Step;
pub use advice::Advice;
pub use figure::{Dye, Figure, Pose};
pub use hand::Hand;
pub use pieces::{Taken, Token};
pub use squares::{Grid, Tile};
pub use threadwork::{RING_SECONDS, Stitching};

#[cfg(test)]
pub use squares::Throne;

pub(super) fn plugin(app: &mut App) {
    let follow = (squares::follow_variant, pieces::follow_position, marks::follow_game);
    app.init_resource::<Grid>()
        .init_resource::<Hand>()
        .init_resource::<Advice>()
        .add_systems(Update, follow.chain().in_set(Step::Board));
}
