//! The rotations and reflections of a square board.

use crate::{Board, Move, Position, Square};

/// One of the eight symmetries of a board. It mirrors first, and then swaps files with ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symmetry {
    /// Whether the files, and the ranks, are counted from the far side.
    pub mirrored: [bool; 2],
    /// Whether files and ranks change places.
    pub transposed: bool,
}

impl Symmetry {
    /// The identity is first. Nets and puzzle ids depend on this order.
    pub const ALL: [Self; 8] = {
        let (mut all, mut index) = ([Self { mirrored: [false; 2], transposed: false }; 8], 0);
        while index < 8 {
            all[index] =
                Self { mirrored: [index & 1 != 0, index & 2 != 0], transposed: index & 4 != 0 };
            index += 1;
        }
        all
    };

    /// The image of a file and a rank, counted from 0, on a grid `size` squares wide.
    #[inline(always)]
    pub const fn point(self, [file, rank]: [usize; 2], size: usize) -> [usize; 2] {
        let file = if self.mirrored[0] { size - 1 - file } else { file };
        let rank = if self.mirrored[1] { size - 1 - rank } else { rank };
        if self.transposed { [rank, file] } else { [file, rank] }
    }

    /// The image of a square, which must lie on a board of this size.
    pub fn square(self, square: Square, size: u8) -> Square {
        let [file, rank] = self.point([square.file(), square.rank()].map(usize::from), size.into());
        Square::new(file as u8, rank as u8)
    }

    /// The image of a board.
    pub fn board(self, board: &Board) -> Board {
        let mut image = board.cleared();
        for (square, piece) in board.pieces() {
            image.set(self.square(square, board.size()), Some(piece));
        }
        image
    }

    /// The image of a move on a board of this size.
    pub fn of_move(self, mv: Move, size: u8) -> Move {
        Move { from: self.square(mv.from, size), to: self.square(mv.to, size) }
    }

    /// The image of a position, with no history. `None` if its game does not allow that board.
    pub fn position(self, position: &Position) -> Option<Position> {
        let board = self.board(position.board());
        Position::from_setup(position.variant().clone(), board, position.to_move()).ok()
    }
}

#[test]
fn a_square_off_every_axis_has_eight_images() {
    let images = Symmetry::ALL.map(|symmetry| symmetry.square(Square::new(1, 0), 9).to_string());
    assert_eq!(images, ["b1", "h1", "b9", "h9", "a2", "a8", "i2", "i8"]);
}
