use std::{fmt, ops::Not, str::FromStr};

use serde::{Deserialize, Serialize};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The larger army, which hunts the king.
    Attackers,
    /// The king and his soldiers.
    Defenders,
}

impl Side {
    /// Both sides.
    pub const ALL: [Self; 2] = [Self::Attackers, Self::Defenders];
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Attackers => Self::Defenders,
            Self::Defenders => Self::Attackers,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Attackers => "attackers",
            Self::Defenders => "defenders",
        })
    }
}

impl FromStr for Side {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let side = Self::ALL.into_iter().find(|side| side.to_string() == word);
        side.ok_or("a side is either attackers or defenders")
    }
}

/// What can stand on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// An attacking soldier.
    Attacker,
    /// A defending soldier.
    Defender,
    /// The king.
    King,
}

impl Piece {
    /// Every kind of piece.
    pub const ALL: [Self; 3] = [Self::Attacker, Self::Defender, Self::King];

    /// The side that moves this piece.
    #[inline]
    pub const fn side(self) -> Side {
        match self {
            Self::Attacker => Side::Attackers,
            Self::Defender | Self::King => Side::Defenders,
        }
    }

    /// What it is called in a sentence.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Attacker => "attacker",
            Self::Defender => "defender",
            Self::King => "king",
        }
    }

    /// The piece's letter in a written position.
    pub const fn letter(self) -> char {
        match self {
            Self::Attacker => 't',
            Self::Defender => 'T',
            Self::King => 'K',
        }
    }
}
