//! A position that is being set up, and need not be valid yet.

use serde::{Deserialize, Serialize};
use tablut_text::{errors, t};
use tafl_rules::{Board, Piece, Position, Reason, SetupError, Side, Square, Variant};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub variant: Variant,
    pub board: Board,
    pub to_move: Side,
    /// What a tap puts down. `None` takes pieces away.
    #[serde(skip, default = "usual_brush")]
    pub brush: Option<Piece>,
}

impl Draft {
    pub fn of(position: &Position) -> Self {
        let (variant, board) = (position.variant().clone(), position.board().clone());
        Self { variant, board, to_move: position.to_move(), brush: usual_brush() }
    }

    /// Puts the brush's piece on a square, or takes it away if it is there already.
    pub fn tap(&mut self, square: Square) {
        let is_there = self.board.contains(square) && self.board.piece_at(square) == self.brush;
        self.board.set(square, self.brush.filter(|_| !is_there));
    }

    /// Moves a piece over whatever stands there, or off the board.
    pub fn drag(&mut self, from: Square, to: Option<Square>) {
        let piece = self.board.piece_at(from);
        self.board.set(from, None);
        to.into_iter().for_each(|to| self.board.set(to, piece));
    }

    /// Whether the two differ in nothing but the brush.
    pub fn has_position_of(&self, other: &Self) -> bool {
        (&self.variant, &self.board, self.to_move) == (&other.variant, &other.board, other.to_move)
    }

    /// A position to play on from, or a sentence on why it is none with the square to blame.
    pub fn position(&self) -> Result<Position, (String, Option<Square>)> {
        let Self { variant, board, .. } = self;
        let position = Position::from_setup(variant.clone(), board.clone(), self.to_move);
        let position = position.map_err(|error| match error {
            SetupError::NoKing => (t!("editor-no-king"), None),
            SetupError::SoldierOnKingsSquare(square) if variant.is_throne(square) => {
                (t!("editor-soldier-on-throne", square), Some(square))
            }
            SetupError::SoldierOnKingsSquare(square) => {
                (t!("editor-soldier-on-corner", square), Some(square))
            }
            other => (t!("editor-unplayable", cause = errors::setup(&other)), None),
        })?;
        for side in Side::ALL {
            let soldiers = |board: &Board| board.count(side) - u16::from(side == Side::Defenders);
            let (found, most) = (soldiers(board), soldiers(variant.layout()));
            if found > most {
                return Err((t!("editor-too-many", side, found, most), None));
            }
        }
        match position.outcome().map(|outcome| outcome.reason) {
            Some(Reason::Escape) => Err((t!("editor-over-escape"), board.king())),
            Some(_) => Err((t!("editor-over-no-move", side = self.to_move), None)),
            None if variant.rules().ring && !position.ring().is_empty() => {
                Err((t!("editor-over-ring"), None))
            }
            None => Ok(position),
        }
    }
}

fn usual_brush() -> Option<Piece> {
    Some(Piece::Defender)
}
