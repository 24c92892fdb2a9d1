use std::ops::RangeInclusive;

use crate::{
    Piece, Side, Square,
    square::{CELLS, GRID, bits},
};

/// Pieces on squares, with no rules attached. Reads and prints as `/3ttt3/4t4/…/`.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    size: u8,
    cells: [Option<Piece>; CELLS],
    /// For each side and rank, one bit for every file that holds a piece.
    ranks: [[u32; GRID]; 2],
    /// For each side and file, one bit for every rank that holds a piece.
    files: [[u32; GRID]; 2],
    counts: [u16; 2],
    king: Option<Square>,
    hash: u64,
}

impl Board {
    /// The lengths that a board's side may have.
    pub const SIZES: RangeInclusive<u8> = 5..=19;

    /// The same board with no piece on it.
    pub fn cleared(&self) -> Self {
        Self::empty(self.size)
    }

    /// Puts a piece on a square of the board, or empties it. There is only one king, so he leaves
    /// the square that he stood on. A square off the board is left alone.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        if !self.contains(square) {
            return;
        }
        let king = self.king.filter(|_| piece == Some(Piece::King));
        for square in king.into_iter().chain([square]) {
            self.piece_at(square).into_iter().for_each(|old| self.remove(square, old));
        }
        piece.into_iter().for_each(|piece| self.put(square, piece));
    }

    pub(crate) fn empty(size: u8) -> Self {
        Self {
            size,
            cells: [None; CELLS],
            ranks: [[0; GRID]; 2],
            files: [[0; GRID]; 2],
            counts: [0; 2],
            king: None,
            hash: 0,
        }
    }

    /// The number of squares along one side.
    #[inline]
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Whether the square lies on this board.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        square.file() < self.size && square.rank() < self.size
    }

    pub(crate) fn centre(&self) -> Square {
        Square::new(self.size / 2, self.size / 2)
    }

    /// Every square, file by file.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size;
        (0..size).flat_map(move |file| (0..size).map(move |rank| Square::new(file, rank)))
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.cells[square.cell()]
    }

    /// Every piece with its square, file by file.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.squares().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The squares of one side's pieces, file by file.
    #[inline]
    pub fn squares_of(&self, side: Side) -> impl Iterator<Item = Square> {
        (0..self.size).flat_map(move |file| {
            bits(self.on_file(side, file)).map(move |rank| Square::at(file.into(), rank))
        })
    }

    /// The king's square, unless he has been taken.
    #[inline]
    pub fn king(&self) -> Option<Square> {
        self.king
    }

    /// How many pieces a side has, the king included.
    #[inline]
    pub fn count(&self, side: Side) -> u16 {
        self.counts[side as usize]
    }

    /// A side's pieces on a rank, as a mask in which bit 0 is file `a`.
    #[inline]
    pub fn on_rank(&self, side: Side, rank: u8) -> u32 {
        self.ranks[side as usize][usize::from(rank) % GRID]
    }

    /// A side's pieces on a file, as a mask in which bit 0 is rank 1.
    #[inline]
    pub fn on_file(&self, side: Side, file: u8) -> u32 {
        self.files[side as usize][usize::from(file) % GRID]
    }

    #[inline]
    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    #[inline]
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        debug_assert!(self.piece_at(square).is_none());
        self.cells[square.cell()] = Some(piece);
        self.counts[piece.side() as usize] += 1;
        if piece == Piece::King {
            self.king = Some(square);
        }
        self.toggle(square, piece);
    }

    #[inline]
    pub(crate) fn remove(&mut self, square: Square, piece: Piece) {
        debug_assert_eq!(self.piece_at(square), Some(piece));
        self.cells[square.cell()] = None;
        self.counts[piece.side() as usize] -= 1;
        if piece == Piece::King {
            self.king = None;
        }
        self.toggle(square, piece);
    }

    /// Masks and hash change here and nowhere else, so they cannot drift apart.
    #[inline]
    fn toggle(&mut self, square: Square, piece: Piece) {
        let side = piece.side() as usize;
        self.ranks[side][usize::from(square.rank())] ^= 1 << square.file();
        self.files[side][usize::from(square.file())] ^= 1 << square.rank();
        self.hash ^= ZOBRIST_KEYS[piece as usize][square.cell()];
    }
}

/// Fixed SplitMix64 output, so that a hash is the same on every platform.
static ZOBRIST_KEYS: [[u64; CELLS]; 3] = {
    let mut keys = [[0; CELLS]; 3];
    let mut index = 0;
    while index < 3 * CELLS {
        let mut key = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key = (key ^ (key >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key = (key ^ (key >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[index / CELLS][index % CELLS] = key ^ (key >> 31);
        index += 1;
    }
    keys
};
