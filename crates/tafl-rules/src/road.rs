use std::fmt;

use crate::{Destinations, Piece, Position, Square};

/// What is called when the king threatens to escape. It restricts no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// One road is open.
    Raichi,
    /// Two or more are.
    Tuichu,
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Raichi => "raichi",
            Self::Tuichu => "tuichu",
        })
    }
}

impl Position {
    /// The escape squares that the king can reach in one move; none once the game has ended.
    #[inline]
    pub fn roads(&self) -> Destinations {
        match self.board().king() {
            Some(king) if self.outcome().is_none() => self.roads_from(king),
            _ => Destinations::none(Square::new(0, 0)),
        }
    }

    /// The escape squares that the king could reach in one move if he stood on `square`.
    #[inline]
    pub fn roads_from(&self, square: Square) -> Destinations {
        let (board, terrain) = (self.board(), self.variant().terrain());
        let reach = terrain.reach.of(Piece::King, square);
        Destinations::sliding(board, square, board.king().unwrap_or(square), reach)
            .within(&terrain.escapes)
    }

    /// Raichi or tuichu, if the king has a road.
    pub fn call(&self) -> Option<Call> {
        match self.roads().len() {
            0 => None,
            1 => Some(Call::Raichi),
            _ => Some(Call::Tuichu),
        }
    }
}
