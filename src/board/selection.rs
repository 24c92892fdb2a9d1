use bevy::prelude::*;
use tafl_rules::{Move, Square};

/// The piece that the player has selected, and where they point.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Selection {
    pub held: Option<Square>,
    /// Where the held piece is being dragged.
    pub drag: Option<Vec2>,
    /// Where the held piece will go once the move is confirmed.
    pub pending: Option<Square>,
    /// The keyboard's square.
    pub cursor: Option<Square>,
    /// The mouse's square.
    pub hover: Option<Square>,
    /// The press now under way picked the piece up, so its tap must not put it down again.
    pub just_selected: bool,
}

impl Selection {
    /// Where the piece from this square is to be seen.
    pub fn resting_place(&self, square: Square) -> Square {
        self.pending.filter(|_| self.held == Some(square)).unwrap_or(square)
    }

    pub fn pending_move(&self) -> Option<Move> {
        self.held.zip(self.pending).map(|(from, to)| Move { from, to })
    }

    pub fn clear(&mut self) {
        *self = Self { cursor: self.cursor, hover: self.hover, ..default() };
    }
}
