//! Decides whether a move may be made now. Every source of moves passes through here.

use tafl_online::api::Status;
use tafl_rules::{IllegalMove, Move, Square};

use crate::{Kind, Seat, Session};

/// Why a move is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    BoardCovered,
    Editing,
    Solved,
    Watching,
    NotStarted,
    LookingBack,
    NotYourTurn,
    NotYourPiece,
    /// The analysis has as many moves as a record can hold.
    TreeFull,
    Illegal(IllegalMove),
}

impl Session {
    pub fn check_move(&self, mv: Move) -> Result<(), Refusal> {
        self.check_board()?;
        if self.seat(self.playable().to_move()) != Seat::Local {
            return Err(Refusal::NotYourTurn);
        }
        self.playable().check(mv).map_err(Refusal::Illegal)
    }

    /// Whether an engine or a remote seat may move, in answer to the game as it stood at a revision.
    pub(crate) fn is_reply_due(&self, revision: u64) -> bool {
        revision == self.revision() && self.is_opponents_turn()
    }

    /// The part of the gate that does not depend on the move or on whose turn it is.
    pub fn check_board(&self) -> Result<(), Refusal> {
        match self.kind() {
            _ if self.is_board_covered => Err(Refusal::BoardCovered),
            Kind::Editor => Err(Refusal::Editing),
            _ if self.is_looking_back() => Err(Refusal::LookingBack),
            Kind::SolvedExercise => Err(Refusal::Solved),
            _ if self.is_over() => Err(Refusal::Illegal(IllegalMove::GameOver)),
            _ => match self.online() {
                Some(game) if game.you.is_none() => Err(Refusal::Watching),
                Some(game) if game.status == Status::Open => Err(Refusal::NotStarted),
                _ => Ok(()),
            },
        }
    }

    /// Whether a pointer may pick up the piece on a square.
    pub fn may_drag(&self, square: Square) -> bool {
        self.may_select(square)
            || self.draft().is_some_and(|it| it.board.piece_at(square).is_some())
    }

    /// A piece may be selected while the opponent thinks, though not yet moved.
    pub fn may_select(&self, square: Square) -> bool {
        let piece = self.playable().board().piece_at(square);
        self.check_board().is_ok() && piece.is_some_and(|piece| piece.side() == self.player())
    }
}
