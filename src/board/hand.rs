use bevy::prelude::*;
use tafl_rules::Square;

/// The piece that the player holds, and where they point.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Hand {
    pub held: Option<Square>,
    /// Where the held piece is being carried.
    pub drag: Option<Vec2>,
    /// Where the held piece will go once the move is confirmed.
    pub pending: Option<Square>,
    /// The keyboard's square.
    pub cursor: Option<Square>,
    /// The mouse's square.
    pub hover: Option<Square>,
    /// The press now under way picked the piece up, so its tap must not put it down again.
    pub just_picked: bool,
}

impl Hand {
    /// Where the piece from this square is to be seen.
    pub fn resting_place(&self, square: Square) -> Square {
        self.pending.filter(|_| self.held == Some(square)).unwrap_or(square)
    }

    pub fn let_go(&mut self) {
        *self = Self { cursor: self.cursor, hover: self.hover, ..default() };
    }
}
