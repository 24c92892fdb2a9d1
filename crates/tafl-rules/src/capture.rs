use crate::{Board, Move, Piece, Side, Square, Variant, square::Direction};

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
    /// Held from every side that a board of this size has.
    Surrounded(u8),
}

impl Capture {
    /// The squares that closed on the piece. The throne or a corner may be among them.
    pub fn captors(&self) -> Vec<Square> {
        match self.trap {
            Trap::Between(first, second) => vec![first, second],
            Trap::Surrounded(size) => {
                let sides = self.square.neighbours().into_iter();
                sides.filter(|side| side.file().max(side.rank()) < size).collect()
            }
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
        let terrain = self.variant.terrain();
        if victim == Piece::King && self.variant.is_stronghold(square) {
            let closes =
                |side| side == self.to || self.is_ally(side) || terrain.closing.contains(side);
            let is_surrounded = square.neighbours().into_iter().all(closes);
            return is_surrounded.then_some(Trap::Surrounded(self.board.size()));
        }
        let is_held = self.is_ally(behind)
            || (terrain.backing.contains(behind) && self.square_takes(victim, behind));
        is_held.then_some(Trap::Between(self.to, behind))
    }

    /// Whether `behind` stands in for the second piece.
    fn square_takes(&self, victim: Piece, behind: Square) -> bool {
        let rules = self.variant.rules();
        self.variant.terrain().hostile[victim as usize].contains(behind)
            || (victim == Piece::Defender
                && match self.board.piece_at(behind) {
                    None => self.variant.is_throne(behind) && rules.throne_takes_defenders(),
                    Some(Piece::King) if rules.linnaean_capture => {
                        let sides = behind.neighbours().into_iter();
                        behind == self.board.centre()
                            && sides.filter(|&side| self.is_ally(side)).count() == 3
                    }
                    Some(_) => false,
                })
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
