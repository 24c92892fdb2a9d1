use std::fmt;

use crate::{Game, Side};

const WIN: u32 = 100;
const DRAW: u32 = 50;
/// A win earns a bonus for each move that it comes sooner than this.
const PAR_MOVES: u32 = 40;
const PER_MOVE_SAVED: u32 = 2;
const PER_PIECE_TAKEN: u32 = 3;

/// One player's score. Prints as its arithmetic, such as `100 + 2 × (40 − 12) = 156`;
/// `{:#}` names what is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// 100, and 2 for each move short of 40.
    Win {
        /// The winner's own moves.
        moves: u32,
    },
    /// 50.
    Draw,
    /// 3 for each enemy piece taken.
    Loss {
        /// The pieces that the loser took.
        taken: u32,
    },
}

impl Score {
    /// The score as a number.
    pub fn points(self) -> u32 {
        match self {
            Self::Win { moves } => WIN + PER_MOVE_SAVED * PAR_MOVES.saturating_sub(moves),
            Self::Draw => DRAW,
            Self::Loss { taken } => PER_PIECE_TAKEN * taken,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = match *self {
            _ if !f.alternate() => "",
            Self::Win { moves: 1 } => " move",
            Self::Win { .. } => " moves",
            Self::Draw | Self::Loss { .. } => " taken",
        };
        match *self {
            Self::Win { moves } if moves < PAR_MOVES => {
                write!(f, "{WIN} + {PER_MOVE_SAVED} × ({PAR_MOVES} − {moves}{unit}) = ")?;
            }
            Self::Win { .. } => write!(f, "{WIN} + 0 = ")?,
            Self::Draw => {}
            Self::Loss { taken } => write!(f, "{PER_PIECE_TAKEN} × {taken}{unit} = ")?,
        }
        write!(f, "{}", self.points())
    }
}

impl Game {
    /// A side's score, once the game has ended.
    pub fn score(&self, side: Side) -> Option<Score> {
        let position = self.position();
        Some(match self.result()?.winner() {
            None => Score::Draw,
            Some(winner) if winner == side => {
                let moves = position.history().filter(|ply| ply.piece.side() == side).count();
                Score::Win { moves: moves as u32 }
            }
            Some(_) => Score::Loss { taken: position.taken_by(side).count() as u32 },
        })
    }
}
