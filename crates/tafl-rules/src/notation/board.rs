use std::{fmt, str::FromStr};

use crate::{Board, Piece, Square};

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It has this many ranks, which no board has.
    #[error("a position has 5 to 19 ranks between slashes, not {0}")]
    Size(usize),
    /// A rank is longer or shorter than the board is tall.
    #[error("rank {rank} does not have {size} squares")]
    RankLength {
        /// The rank, counted from 1.
        rank: u8,
        /// The number of ranks.
        size: u8,
    },
    /// This character means nothing in a position.
    #[error("{0:?} is not a piece: write t for an attacker, T for a defender and K for the king")]
    Character(char),
    /// The position has a kind of piece that is not supported.
    #[error("special pieces are not supported, and the position has {0}")]
    SpecialPiece(&'static str),
    /// There are two kings or more.
    #[error("the position has more than one king")]
    SecondKing,
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let ranks = text.trim().trim_matches('/').split_terminator('/');
        let count = ranks.clone().count();
        let size = u8::try_from(count).ok().filter(|size| Self::SIZES.contains(size));
        let mut board = Self::empty(size.ok_or(BoardError::Size(count))?);
        for (rank, text) in (0..).zip(ranks) {
            read_rank(&mut board, rank, text)?;
        }
        Ok(board)
    }
}

fn read_rank(board: &mut Board, rank: u8, text: &str) -> Result<(), BoardError> {
    let size = board.size();
    let wrong_length = BoardError::RankLength { rank: rank + 1, size };
    let (mut file, mut gap) = (0_u8, 0_u8);
    for letter in text.chars() {
        if let Some(digit) = letter.to_digit(10) {
            gap = gap.saturating_mul(10).saturating_add(digit as u8);
            continue;
        }
        let piece = Piece::ALL.into_iter().find(|piece| piece.letter() == letter);
        let piece = piece.ok_or(match letter {
            'c' | 'C' => BoardError::SpecialPiece("a commander"),
            'n' | 'N' => BoardError::SpecialPiece("a knight"),
            'm' | 'M' => BoardError::SpecialPiece("a mercenary"),
            'g' | 'G' => BoardError::SpecialPiece("a guard"),
            'k' => BoardError::SpecialPiece("a king of the attackers"),
            _ => BoardError::Character(letter),
        })?;
        file = file.saturating_add(std::mem::take(&mut gap));
        if file >= size {
            return Err(wrong_length);
        }
        if piece == Piece::King && board.king().is_some() {
            return Err(BoardError::SecondKing);
        }
        board.put(Square::new(file, rank), piece);
        file += 1;
    }
    if file.saturating_add(gap) == size { Ok(()) } else { Err(wrong_length) }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in 0..self.size() {
            let row: Vec<_> =
                (0..self.size()).map(|file| self.piece_at(Square::new(file, rank))).collect();
            f.write_str("/")?;
            for run in row.chunk_by(|left, right| left.is_none() && right.is_none()) {
                match run[0] {
                    Some(piece) => write!(f, "{}", piece.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
        }
        f.write_str("/")
    }
}
