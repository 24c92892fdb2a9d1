//! A threat to win on the next move is like check in chess: few moves answer it, and one must.

use tafl_rules::{Move, Position, Side};

/// The move by which the side that has just moved would win, if it could move again.
#[inline]
pub(super) fn threat(position: &Position) -> Option<Move> {
    position.plain_win(!position.to_move())
}

/// Calls `found` for each move that stands in the threat's way or takes the king out of it.
/// Only these, and the defenders' captures, can answer it.
#[inline]
pub(super) fn for_each_parry(position: &Position, threat: Move, mut found: impl FnMut(Move)) {
    let (side, king) = (position.to_move(), position.board().king());
    for square in threat.path() {
        position.moves_to(side, square).filter(|mv| Some(mv.from) != king).for_each(&mut found);
    }
    if let (Side::Defenders, Some(from)) = (side, king) {
        position.destinations(from).for_each(|to| found(Move { from, to }));
    }
}
