//! Checks that a list of moves is a real Daily game.

use serde::{Deserialize, Serialize};
use tafl_rules::{Game, IllegalMove, Move, Position, Score};

use crate::Daily;

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Ending {
    Win,
    Draw,
    Loss,
}

impl From<Score> for Ending {
    fn from(score: Score) -> Self {
        match score {
            Score::Win { .. } => Self::Win,
            Score::Draw => Self::Draw,
            Score::Loss { .. } => Self::Loss,
        }
    }
}

/// Why some moves are not a finished game of a Daily. Plies count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidGame {
    /// A ply, its move, and the rule that it breaks.
    #[error("ply {0}, {1}, is illegal: {2}")]
    Illegal(usize, Move, IllegalMove),
    /// The game could go on.
    #[error("the game is not finished")]
    Unfinished,
    /// The player is said to have resigned a game that was over.
    #[error("the game was over before the resignation")]
    LateResignation,
    /// A ply and its move.
    #[error("ply {0}, {1}, is not the move that the computer makes that day")]
    WrongReply(usize, Move),
}

/// A legal, finished game, whose replies have yet to be checked.
#[derive(Clone, Debug)]
pub struct Finished {
    /// The game.
    pub game: Game,
    /// The player's score.
    pub score: Score,
}

impl Daily {
    /// Plays both sides' moves by the rules. This takes microseconds, and asks the computer nothing.
    pub fn finished(self, moves: &[Move], resigned: bool) -> Result<Finished, InvalidGame> {
        let mut game = Game::from(Self::start());
        for (ply, &mv) in (1..).zip(moves) {
            game.play(mv).map_err(|rule| InvalidGame::Illegal(ply, mv, rule))?;
        }
        if resigned {
            game.resign(self.side()).map_err(|_| InvalidGame::LateResignation)?;
        }
        let score = game.score(self.side()).ok_or(InvalidGame::Unfinished)?;
        Ok(Finished { game, score })
    }

    /// Works out again each of the computer's moves that led to a position, and stops at the first
    /// that differs.
    pub fn check_replies(self, reached: &Position) -> Result<(), InvalidGame> {
        let mut position = Self::start();
        for (ply, mv) in (1..).zip(reached.played_moves()) {
            if self.reply(&position).is_some_and(|reply| reply != mv) {
                return Err(InvalidGame::WrongReply(ply, mv));
            }
            position.play(mv).map_err(|rule| InvalidGame::Illegal(ply, mv, rule))?;
        }
        Ok(())
    }
}
