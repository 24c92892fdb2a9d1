//! What the evaluation sees. No term depends on the board's size or on which way up it lies.

use tafl_rules::{
    Board, Position,
    Side::{self, Attackers, Defenders},
    Square,
};

use super::patterns::{
    CONTACTS, DISTANCES, FAR, NEIGHBOURHOODS, OFFSETS, contact, neighbourhood, offset,
};
use crate::rays::rays;

const LOSSES: usize = 9;
const LINE_KINDS: usize = 8;
const ENDS: usize = 13;
const RAY_LENGTHS: usize = 5;
/// A ray ends at the edge, at a defender or at an attacker.
const RAY_ENDS: usize = 3;
const PROSPECTS: usize = 4;

/// Declares where each group of terms begins, and a list of their names and sizes.
macro_rules! groups {
    ($($(#[$doc:meta])* $name:ident: $size:expr,)*) => {
        groups!(@starts 0; $($(#[$doc])* $name: $size,)*);
        pub(super) const GROUPS: &[(&str, usize)] = &[$((stringify!($name), $size)),*];
    };
    (@starts $at:expr; $(#[$doc:meta])* $name:ident: $size:expr, $($rest:tt)*) => {
        $(#[$doc])*
        const $name: usize = $at;
        groups!(@starts $name + $size; $($rest)*);
    };
    (@starts $at:expr;) => {
        /// How many terms there are.
        pub const TERMS: usize = $at;
    };
}

groups! {
    /// By side.
    SOLDIER: 2,
    /// Whose turn it is.
    TURN: 2,
    /// By side, how many soldiers it has lost.
    LOST: 2 * LOSSES,
    /// By side, a soldier's distances from the two nearest edges.
    PLACE: 2 * OFFSETS,
    /// By whether the king is hard to take and by side, a soldier's distances from him.
    NEAR_KING: 2 * 2 * OFFSETS,
    /// By side, the shape that a soldier's friends make around him.
    FRIENDS: 2 * NEIGHBOURHOODS,
    /// By turn and side, the enemies beside a soldier.
    ENEMIES: 2 * 2 * CONTACTS,
    /// By its distances from the edge and from the king, who holds a rank or file.
    LINE: DISTANCES * DISTANCES * LINE_KINDS,
    /// How many ends of lines the defenders hold. With none, a ring is nearly closed.
    OPEN_ENDS: ENDS,
    /// By turn, the king's distances from the two nearest edges.
    KING_PLACE: 2 * OFFSETS,
    /// By turn and by whether he is hard to take, the attackers beside the king.
    HUNTERS: 2 * 2 * CONTACTS,
    /// By turn, how far the king can go one way, and what stops him.
    RAY: 2 * RAY_LENGTHS * RAY_ENDS,
    /// By turn and distance from the edge, what would stop the king either way after one move.
    NEXT_RAYS: 2 * DISTANCES * RAY_ENDS * RAY_ENDS,
    /// By turn, how many of the king's moves would open one road, and how many two.
    PROSPECT: 2 * PROSPECTS * PROSPECTS,
}

/// Calls `seen` with each term that holds, as often as it holds.
#[inline]
pub fn for_each_term(position: &Position, mut seen: impl FnMut(usize)) {
    let board = position.board();
    let Some(king) = board.king() else { return };
    let strong = usize::from(position.variant().is_stronghold(king));
    let view = View { position, board, king, turn: position.to_move() as usize, strong };
    seen(TURN + view.turn);
    view.soldiers(Attackers, &mut seen);
    view.soldiers(Defenders, &mut seen);
    view.lines(&mut seen);
    view.king(&mut seen);
}

struct View<'a> {
    position: &'a Position,
    board: &'a Board,
    king: Square,
    turn: usize,
    strong: usize,
}

impl View<'_> {
    #[inline]
    fn margin(&self, line: u8) -> u8 {
        line.min(self.board.size() - 1 - line).min(FAR)
    }

    /// A side's pieces on a rank and the two beside it, each shifted so that file `a` has a left.
    #[inline]
    fn band(&self, side: Side, rank: u8) -> [u32; 3] {
        [rank.wrapping_sub(1), rank, rank + 1].map(|rank| self.board.on_rank(side, rank) << 1)
    }

    #[inline]
    fn soldiers(&self, side: Side, seen: &mut impl FnMut(usize)) {
        let (board, king, army) = (self.board, self.king, side as usize);
        let lost = self.position.variant().layout().count(side).saturating_sub(board.count(side));
        seen(LOST + army * LOSSES + usize::from(lost).min(LOSSES - 1));
        for rank in 0..board.size() {
            let mut files =
                board.on_rank(side, rank) & !(u32::from(rank == king.rank()) << king.file());
            let (friends, enemies) = (self.band(side, rank), self.band(!side, rank));
            while files != 0 {
                let file = files.trailing_zeros() as u8;
                files &= files - 1;
                let from_king = offset(apart(file, king.file()), apart(rank, king.rank()));
                seen(SOLDIER + army);
                seen(PLACE + army * OFFSETS + offset(self.margin(file), self.margin(rank)));
                seen(NEAR_KING + (2 * self.strong + army) * OFFSETS + from_king);
                seen(FRIENDS + army * NEIGHBOURHOODS + neighbourhood(window(friends, file)));
                seen(ENEMIES + (2 * self.turn + army) * CONTACTS + contact(window(enemies, file)));
            }
        }
    }

    #[inline]
    fn lines(&self, seen: &mut impl FnMut(usize)) {
        let (board, mut open_ends) = (self.board, 0);
        for at in 0..board.size() {
            for (ours, theirs, king) in [
                (board.on_rank(Defenders, at), board.on_rank(Attackers, at), self.king.rank()),
                (board.on_file(Defenders, at), board.on_file(Attackers, at), self.king.file()),
            ] {
                let ends = usize::from(ours > theirs)
                    + usize::from(ours & theirs.wrapping_sub(1) & !theirs != 0);
                let attackers =
                    usize::from(theirs != 0) + usize::from(theirs & theirs.wrapping_sub(1) != 0);
                // With defenders and one attacker, they hold one end or both; with more, any number.
                let kind = if ours == 0 {
                    attackers
                } else {
                    [[3; 3], [4, 4, 5], [6, 7, 5]][attackers][ends]
                };
                let place = usize::from(self.margin(at)) * DISTANCES + usize::from(apart(at, king));
                seen(LINE + place * LINE_KINDS + kind);
                open_ends += ends;
            }
        }
        seen(OPEN_ENDS + open_ends.min(ENDS - 1));
    }

    #[inline]
    fn king(&self, seen: &mut impl FnMut(usize)) {
        let (file, rank, turn) = (self.king.file(), self.king.rank(), self.turn);
        seen(KING_PLACE + turn * OFFSETS + offset(self.margin(file), self.margin(rank)));
        let hunters = contact(window(self.band(Attackers, rank), file));
        seen(HUNTERS + (2 * turn + self.strong) * CONTACTS + hunters);
        for (length, end) in
            [self.along_rank(self.king), self.along_file(self.king)].into_iter().flatten()
        {
            seen(RAY + (turn * RAY_LENGTHS + length.min(RAY_LENGTHS - 1)) * RAY_ENDS + end);
        }
        let mut prospects = [0; 3];
        for square in self.position.destinations(self.king) {
            let ([(_, one), (_, other)], line) = if square.rank() == rank {
                (self.along_file(square), square.file())
            } else {
                (self.along_rank(square), square.rank())
            };
            let place = turn * DISTANCES + usize::from(self.margin(line));
            seen(NEXT_RAYS + (place * RAY_ENDS + one.min(other)) * RAY_ENDS + one.max(other));
            if one.min(other) == 0 {
                prospects[self.position.roads_from(square).len().min(2)] += 1;
            }
        }
        let [_, single, double] = prospects.map(|count: usize| count.min(PROSPECTS - 1));
        seen(PROSPECT + (turn * PROSPECTS + double) * PROSPECTS + single);
    }

    #[inline]
    fn along_rank(&self, from: Square) -> [(usize, usize); 2] {
        let masks = [Defenders, Attackers].map(|side| self.board.on_rank(side, from.rank()));
        rays(masks, self.board.size().into(), from.file().into())
    }

    #[inline]
    fn along_file(&self, from: Square) -> [(usize, usize); 2] {
        let masks = [Defenders, Attackers].map(|side| self.board.on_file(side, from.file()));
        rays(masks, self.board.size().into(), from.rank().into())
    }
}

#[inline]
fn apart(one: u8, other: u8) -> u8 {
    one.abs_diff(other).min(FAR)
}

/// The 3×3 squares of a band that lie around a file.
#[inline]
fn window([below, level, above]: [u32; 3], file: u8) -> u32 {
    (below >> file & 7) | (level >> file & 7) << 3 | (above >> file & 7) << 6
}
