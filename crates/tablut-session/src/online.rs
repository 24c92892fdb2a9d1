//! An online game on the board. The server decides it, and the session follows.

use tablut_save::SavedGame;
use tafl_online::api::Status;
use tafl_rules::{IllegalMove, Move, Side};

use crate::{GameEvent, Refusal, Session, session::Mode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineGame {
    pub id: String,
    /// `None` for a spectator.
    pub you: Option<Side>,
    pub status: Status,
}

impl Session {
    /// The online game that is on the board.
    pub fn online(&self) -> Option<&OnlineGame> {
        if let Mode::Online(game) = &self.mode { Some(game) } else { None }
    }

    /// The move that will be tried as soon as it is the player's turn.
    pub fn premove(&self) -> Option<Move> {
        self.premove
    }

    pub(crate) fn set_premove(&mut self, mv: Move) -> Result<Option<GameEvent>, Refusal> {
        if let Some(square) = [mv.from, mv.to].into_iter().find(|&it| !self.board().contains(it)) {
            return Err(Refusal::Illegal(IllegalMove::OffBoard(square)));
        }
        if !self.may_select(mv.from) {
            return Err(Refusal::NotYourPiece);
        }
        // The opponent's move may clear its way, but cannot bend it.
        if (mv.from.file() == mv.to.file()) == (mv.from.rank() == mv.to.rank()) {
            return Err(Refusal::Illegal(IllegalMove::NotStraight));
        }
        self.premove = Some(mv);
        Ok(Some(GameEvent::Premoved))
    }

    pub(crate) fn follow(&mut self, game: OnlineGame, saved: SavedGame) -> Option<GameEvent> {
        let before = self.online().filter(|before| before.id == game.id)?;
        let moves = |saved: &SavedGame| Vec::from_iter(saved.game.position().played_moves());
        let (old, new) = (moves(&self.on_board), moves(&saved));
        let event = match new.split_last() {
            Some((_, earlier)) if earlier == old => Some(GameEvent::Moved),
            _ if new != old && old.starts_with(&new) => Some(GameEvent::Undone),
            _ if new != old => Some(GameEvent::Opened),
            _ if saved.game.result() != self.result() => Some(GameEvent::Resigned),
            _ => (*before != game).then_some(GameEvent::Opened),
        };
        (self.mode, self.on_board) = (Mode::Online(game), saved);
        if event.is_some() {
            self.shown = self.present().clone();
            self.premove.take_if(|_| event != Some(GameEvent::Moved));
        }
        event
    }
}
