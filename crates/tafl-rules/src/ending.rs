use crate::{
    Outcome, Ply, Position, Reason, Repetition,
    Side::{Attackers, Defenders},
    fort, ring,
};

impl Position {
    /// The first ending that holds, in the order that the rules give.
    #[inline]
    pub(crate) fn judge(&self) -> Option<Outcome> {
        let (rules, board) = (self.variant().rules(), self.board());
        let end = |winner, reason| Some(Outcome { winner, reason });
        let mover = (self.plies() > 0).then_some(!self.to_move());

        let Some(king) = board.king() else {
            return end(Some(Attackers), Reason::KingCaptured);
        };
        if self.variant().is_escape(king) {
            return end(Some(Defenders), Reason::Escape);
        }
        if rules.exit_fort && mover == Some(Defenders) && fort::holds(board, king) {
            return end(Some(Defenders), Reason::ExitFort);
        }
        if rules.ring
            && mover == Some(Attackers)
            && self.may_have_closed_ring()
            && ring::is_closed(board)
        {
            return end(Some(Attackers), Reason::Ring);
        }
        if self.occurrences() >= rules.repetition_count.max(2).into()
            && rules.repetition != Repetition::Allowed
        {
            let winner = match rules.repetition {
                Repetition::AttackersWin => Some(Attackers),
                Repetition::MoverLoses => Some(self.to_move()),
                Repetition::MoverWins => mover,
                Repetition::Draw | Repetition::Allowed => None,
            };
            return end(winner, Reason::Repetition);
        }
        if board.squares_of(self.to_move()).all(|from| self.destinations(from).is_empty()) {
            return end(Some(!self.to_move()), Reason::NoMove);
        }
        if self.plies_left() == Some(0) {
            return end(None, Reason::MoveLimit);
        }
        None
    }

    /// The ring was open after the attackers' move before, if they have made one, and no move of
    /// the defenders closes it.
    #[inline]
    fn may_have_closed_ring(&self) -> bool {
        let changes_paths =
            |ply: Ply| !ply.captures.is_empty() || ring::may_close_at(self.board(), ply.mv.to);
        self.plies() <= 2 || self.last_ply().is_some_and(changes_paths)
    }

    /// How many more plies the move limit allows, where there is one.
    #[inline]
    pub fn plies_left(&self) -> Option<usize> {
        let limit = self.variant().rules().move_limit?;
        Some((2 * usize::from(limit)).saturating_sub(self.plies()))
    }
}
