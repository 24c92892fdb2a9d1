//! Copenhagen's exit fort: the king can move on the edge, behind soldiers who cannot be taken.

use crate::{Board, Piece, Square, square::Direction, terrain::Region};

#[inline]
pub(crate) fn holds(board: &Board, king: Square) -> bool {
    let on_edge = king.neighbours().into_iter().any(|square| !board.contains(square));
    on_edge && Fort::around(board, king).is_some_and(Fort::withstands_siege)
}

struct Fort<'a> {
    board: &'a Board,
    yard: Region,
    /// Soldiers who could be taken.
    struck: Region,
}

impl<'a> Fort<'a> {
    /// The king's yard, if he can move in it and no attacker touches it.
    fn around(board: &'a Board, king: Square) -> Option<Self> {
        let mut fort = Self { board, yard: Region::default(), struck: Region::default() };
        let can_move = king.neighbours().into_iter().any(|square| fort.is_empty(square));
        (can_move && fort.grow_yard(king)).then_some(fort)
    }

    fn grow_yard(&mut self, from: Square) -> bool {
        self.yard.insert(from);
        let neighbours = from.neighbours();
        neighbours.iter().all(|&square| self.board.piece_at(square) != Some(Piece::Attacker))
            && neighbours.into_iter().all(|square| {
                !self.is_empty(square) || self.yard.contains(square) || self.grow_yard(square)
            })
    }

    fn withstands_siege(mut self) -> bool {
        while let Some(soldier) = self.board.squares().find(|&square| self.can_fall(square)) {
            if soldier.neighbours().into_iter().any(|square| self.yard.contains(square)) {
                return false;
            }
            self.struck.insert(soldier);
        }
        true
    }

    fn can_fall(&self, square: Square) -> bool {
        let pinched = |along: Direction| {
            self.is_exposed(square.step(along)) && self.is_exposed(square.step(along.reversed()))
        };
        self.is_safe_soldier(square)
            && (pinched(Direction::UP) || pinched(Direction::RIGHT) || self.in_open_row(square))
    }

    /// Whether a shieldwall could take the edge row that this soldier stands in.
    fn in_open_row(&self, soldier: Square) -> bool {
        let leaves_board = |outward: &Direction| !self.board.contains(soldier.step(*outward));
        Direction::ALL.into_iter().filter(leaves_board).any(|outward| {
            outward.sideways().into_iter().all(|along| {
                let mut square = soldier;
                while self.is_safe_soldier(square) {
                    if !self.is_exposed(square.step(outward.reversed())) {
                        return false;
                    }
                    square = square.step(along);
                }
                self.is_exposed(square)
            })
        })
    }

    fn is_empty(&self, square: Square) -> bool {
        self.board.contains(square) && self.board.piece_at(square).is_none()
    }

    fn is_safe_soldier(&self, square: Square) -> bool {
        self.board.piece_at(square) == Some(Piece::Defender) && !self.struck.contains(square)
    }

    fn is_exposed(&self, square: Square) -> bool {
        self.board.contains(square) && !self.yard.contains(square) && !self.is_safe_soldier(square)
    }
}
