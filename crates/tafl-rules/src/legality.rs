use crate::{Move, Piece, Position, Side, Square, reach, square::Direction};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// This square is not on the board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// No piece stands on this square.
    #[error("no piece stands on {0}")]
    NoPiece(Square),
    /// The piece is not one of this side's, whose turn it is.
    #[error("it is the {0}' turn")]
    WrongSide(Side),
    /// The piece stays where it is.
    #[error("nobody may pass")]
    Pass,
    /// The squares share neither rank nor file.
    #[error("pieces move in straight lines, never diagonally")]
    NotStraight,
    /// The piece on this square is in the way.
    #[error("the piece on {0} is in the way")]
    Blocked(Square),
    /// The destination holds a piece.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// A soldier stops on the throne.
    #[error("only the king may stop on the throne")]
    Throne,
    /// The king stops on a throne that he may not return to.
    #[error("the king may not return to the throne")]
    NoReturn,
    /// A soldier enters a corner.
    #[error("only the king may stop on a corner")]
    Corner,
    /// The piece crosses a throne that is closed to it.
    #[error("this piece may not cross the throne")]
    AcrossThrone,
    /// The piece enters a camp at this square.
    #[error("{0} is a camp, which no piece may enter")]
    Camp(Square),
    /// The piece moves more than this many squares.
    #[error("it is too far: this piece moves at most {0} {unit}", unit = if *.0 == 1 { "square" } else { "squares" })]
    TooFar(u8),
}

impl Position {
    /// Says which rule a move breaks, if any.
    pub fn check(&self, Move { from, to }: Move) -> Result<(), IllegalMove> {
        let board = self.board();
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if let Some(outside) = [from, to].into_iter().find(|&square| !board.contains(square)) {
            return Err(IllegalMove::OffBoard(outside));
        }
        let piece = board.piece_at(from).ok_or(IllegalMove::NoPiece(from))?;
        if piece.side() != self.to_move() {
            return Err(IllegalMove::WrongSide(self.to_move()));
        }
        if self.destinations(from).contains(to) {
            return Ok(());
        }
        Err(self.why_unreachable(piece, from, to))
    }

    fn why_unreachable(&self, piece: Piece, from: Square, to: Square) -> IllegalMove {
        let Some(direction) = Direction::between(from, to) else {
            return if from == to { IllegalMove::Pass } else { IllegalMove::NotStraight };
        };
        let mut square = from.step(direction);
        while square != to {
            if self.board().piece_at(square).is_some() {
                return IllegalMove::Blocked(square);
            }
            square = square.step(direction);
        }
        let (rules, terrain) = (self.variant().rules().normalised(), self.variant().terrain());
        let regions = [&terrain.thrones, &terrain.corners, &terrain.camps];
        reach::ray(self.board(), &rules, regions, piece, from, direction)
            .find(|&(square, _)| square == to && self.board().piece_at(to).is_none())
            .and_then(|(_, rule)| rule.err())
            .unwrap_or(IllegalMove::Occupied(to))
    }
}
