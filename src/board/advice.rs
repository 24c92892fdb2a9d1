use bevy::prelude::*;
use tafl_rules::{Move, Square};

/// What a study, a hint or the marking of threats wants drawn on the board.
#[derive(Resource, Default, PartialEq)]
pub struct Advice {
    /// Where they would give the answer away, or belong to another position.
    pub hides_roads: bool,
    /// Where a lesson wants a piece to go.
    pub squares: Vec<Square>,
    pub piece: Option<Square>,
    pub arrow: Option<Move>,
    /// A move that a review finds fault with.
    pub slip: Option<Move>,
    pub endangered: Vec<Square>,
}
