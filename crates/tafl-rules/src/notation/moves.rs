use std::{fmt, str::FromStr};

use super::scanner::Scanner;
use crate::{Move, Piece, Ply, Square};

/// Some text is not the square or the move that it should be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct NotationError {
    text: String,
    expected: &'static str,
}

impl NotationError {
    /// Enough to find the place, without echoing a whole file that has no spaces in it.
    const QUOTED_LETTERS: usize = 40;

    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self { text: text.chars().take(Self::QUOTED_LETTERS).collect(), expected }
    }

    /// For the game's translations, and no stable interface: the text, and whether it should be a move.
    #[doc(hidden)]
    pub fn parts(&self) -> (&str, bool) {
        (&self.text, *self == Self::not_a_move(&self.text))
    }

    pub(crate) fn not_a_move(text: &str) -> Self {
        Self::new(text, "a move such as e3-h3")
    }
}

fn read_whole<T>(text: &str, read: impl FnOnce(&mut Scanner) -> Option<T>) -> Option<T> {
    let mut scanner = Scanner::new(text.trim());
    read(&mut scanner).filter(|_| scanner.rest.is_empty())
}

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        read_whole(text, |scanner| scanner.square())
            .ok_or_else(|| NotationError::new(text, "a square such as e3"))
    }
}

impl FromStr for Move {
    type Err = NotationError;

    /// Captures and marks after the move are allowed. They cannot be checked without a position.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        read_whole(text, |scanner| Some(scanner.written_move()?.mv))
            .ok_or_else(|| NotationError::not_a_move(text))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank() + 1)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Display for Ply<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = |piece| if piece == Piece::King { "K" } else { "" };
        write!(f, "{}{}", prefix(self.piece), self.mv)?;
        for (index, capture) in self.captures.iter().enumerate() {
            let joint = if index == 0 { 'x' } else { '/' };
            write!(f, "{joint}{}{}", prefix(capture.piece), capture.square)?;
        }
        Ok(())
    }
}
