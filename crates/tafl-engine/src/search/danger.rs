//! A threat to win on the next move is like check in chess: few moves answer it, and one must.

use tafl_rules::{Move, Position, Side, Square};

use crate::proof::plain_win;

/// The move by which the side that has just moved would win, if it could move again.
#[inline]
pub(super) fn threat(position: &Position) -> Option<Move> {
    plain_win(position, !position.to_move())
}

/// Calls `found` for each move that stands in the threat's way or takes the king out of it.
/// Only these, and the defenders' captures, can answer it.
#[inline]
pub(super) fn for_each_parry(position: &Position, threat: Move, mut found: impl FnMut(Move)) {
    let (side, king) = (position.to_move(), position.board().king());
    for square in path(threat) {
        position.moves_to(side, square).filter(|mv| Some(mv.from) != king).for_each(&mut found);
    }
    if let (Side::Defenders, Some(from)) = (side, king) {
        position.destinations(from).for_each(|to| found(Move { from, to }));
    }
}

/// The squares that a move crosses, and the one that it stops on.
#[inline]
fn path(Move { from, to }: Move) -> impl Iterator<Item = Square> {
    let length = from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank());
    let along =
        |from: u8, to: u8, steps: u8| from.wrapping_add_signed(to.cmp(&from) as i8 * steps as i8);
    (1..=length).map(move |steps| {
        Square::new(along(from.file(), to.file(), steps), along(from.rank(), to.rank(), steps))
    })
}
