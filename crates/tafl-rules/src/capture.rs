use crate::{
    Board, Move, Piece, Side, Square, Throne, ThroneAgainstKing, Variant, square::Direction,
};

/// A piece that a move takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capture {
    /// Where it stood.
    pub square: Square,
    /// What it was.
    pub piece: Piece,
    trap: Trap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trap {
    /// Held from these two squares.
    Between(Square, Square),
    Surrounded,
}

impl Capture {
    /// The squares that closed on the piece. The throne or a corner may be among them.
    pub fn captors(&self) -> Vec<Square> {
        match self.trap {
            Trap::Between(first, second) => vec![first, second],
            Trap::Surrounded => self.square.neighbours().into(),
        }
    }
}

/// A piece about to land. Captures are found before it moves, which lets a search ask for them
/// without playing the move; the square that it leaves can never be part of a trap.
pub(crate) struct Landing<'a> {
    variant: &'a Variant,
    board: &'a Board,
    piece: Piece,
    to: Square,
}

impl<'a> Landing<'a> {
    #[inline]
    pub(crate) fn new(variant: &'a Variant, board: &'a Board, mv: Move) -> Option<Self> {
        Some(Self { variant, board, piece: board.piece_at(mv.from)?, to: mv.to })
    }

    #[inline]
    pub(crate) fn for_each_capture(&self, mut found: impl FnMut(Capture)) {
        if !self.is_armed(self.piece) {
            return;
        }
        for direction in Direction::ALL {
            let square = self.to.step(direction);
            let Some(piece) = self.enemy_at(square) else { continue };
            if let Some(trap) = self.trap(piece, square, square.step(direction)) {
                found(Capture { square, piece, trap });
            } else if self.variant.rules().shieldwall {
                self.shieldwall(direction, &mut found);
            }
        }
    }

    #[inline]
    fn trap(&self, victim: Piece, square: Square, behind: Square) -> Option<Trap> {
        if victim == Piece::King && self.variant.is_stronghold(square) {
            let closes = |side: Square| {
                side == self.to
                    || self.is_anvil(side)
                    || (self.variant.is_throne(side)
                        && self.variant.rules().throne_against_king != ThroneAgainstKing::Never)
            };
            return square.neighbours().into_iter().all(closes).then_some(Trap::Surrounded);
        }
        (self.is_anvil(behind) || self.throne_takes(victim, behind))
            .then_some(Trap::Between(self.to, behind))
    }

    #[inline]
    fn throne_takes(&self, victim: Piece, behind: Square) -> bool {
        let rules = self.variant.rules();
        self.variant.is_throne(behind)
            && match victim {
                Piece::Attacker => rules.throne == Throne::Hostile,
                Piece::Defender => {
                    rules.throne == Throne::Hostile && self.board.piece_at(behind).is_none()
                }
                Piece::King => rules.throne_against_king == ThroneAgainstKing::Always,
            }
    }

    fn shieldwall(&self, along: Direction, found: &mut impl FnMut(Capture)) {
        let off_board = |side: &Direction| !self.board.contains(self.to.step(*side));
        let Some(outward) = along.sideways().into_iter().find(off_board) else { return };
        let front = |square: Square| square.step(outward.reversed());
        let onward = || std::iter::successors(Some(self.to), |at| Some(at.step(along))).skip(1);
        let length = onward()
            .take_while(|&square| self.enemy_at(square).is_some() && self.is_ally(front(square)))
            .count();
        if length < 2 || !onward().nth(length).is_some_and(|end| self.is_anvil(end)) {
            return;
        }
        for square in onward().take(length) {
            if let Some(piece) = self.enemy_at(square).filter(|&piece| piece != Piece::King) {
                found(Capture { square, piece, trap: Trap::Between(self.to, front(square)) });
            }
        }
    }

    #[inline]
    fn side(&self) -> Side {
        self.piece.side()
    }

    #[inline]
    fn is_armed(&self, piece: Piece) -> bool {
        piece != Piece::King || self.variant.rules().armed_king
    }

    #[inline]
    fn enemy_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square).filter(|piece| piece.side() != self.side())
    }

    #[inline]
    fn is_ally(&self, square: Square) -> bool {
        let helps = |piece: Piece| piece.side() == self.side() && self.is_armed(piece);
        self.board.piece_at(square).is_some_and(helps)
    }

    #[inline]
    fn is_anvil(&self, square: Square) -> bool {
        self.is_ally(square) || self.variant.is_corner(square)
    }
}
