//! The few moves that matter in a fight, found without going through all the others.

use crate::{
    Move, Piece, Position, Rules, Side, Square,
    square::{Direction, bits},
};

impl Position {
    /// The moves by which a side could reach a square, whoever's turn it is.
    #[inline]
    pub fn moves_to(&self, side: Side, to: Square) -> impl Iterator<Item = Move> {
        let board = self.board();
        let (file, rank) = (to.file(), to.rank());
        let on_rank = nearest(board.on_rank(side, rank), board.on_rank(!side, rank), file);
        let on_file = nearest(board.on_file(side, file), board.on_file(!side, file), rank);
        bits(on_rank)
            .map(move |file| Square::at(file, rank.into()))
            .chain(bits(on_file).map(move |rank| Square::at(file.into(), rank)))
            .filter(move |&from| self.destinations(from).contains(to))
            .map(move |from| Move { from, to })
    }

    /// A move that would take the king if it were the attackers' turn.
    #[inline]
    pub fn threat_to_king(&self) -> Option<Move> {
        let (board, variant) = (self.board(), self.variant());
        let king = board.king()?;
        Direction::ALL.into_iter().find_map(|direction| {
            let (to, behind) = (king.step(direction), king.step(direction.reversed()));
            let backed = board.piece_at(behind) == Some(Piece::Attacker)
                || variant.terrain().backing.contains(behind);
            if !backed || !board.contains(to) || board.piece_at(to).is_some() {
                return None;
            }
            let mv = self.moves_to(Side::Attackers, to).next()?;
            (self.best_victim(mv) == Some(Piece::King)).then_some(mv)
        })
    }

    /// A side's move that escapes or takes the king, whoever's turn it is.
    /// Other wins are rare, and are found only by playing them.
    #[inline]
    pub fn plain_win(&self, side: Side) -> Option<Move> {
        match side {
            Side::Attackers => self.threat_to_king(),
            Side::Defenders => Some(Move { to: self.roads().next()?, from: self.board().king()? }),
        }
    }

    /// Calls `found` once for each legal move that takes something, with its [`Self::best_victim`].
    #[inline]
    pub fn for_each_capture(&self, mut found: impl FnMut(Move, Piece)) {
        if self.outcome().is_some() {
            return;
        }
        let (board, side) = (self.board(), self.to_move());
        let (backing, last) = (&self.variant().terrain().backing, board.size() - 1);
        let Rules { shieldwall, edge_against_king, .. } = *self.variant().rules();
        let anvils = |rank: u8| board.on_rank(side, rank) | backing.on_rank(rank);
        let enemies = |rank: u8| board.on_rank(!side, rank);
        for rank in 0..=last {
            // Rows beyond the board are empty, and those below it wrap round to them.
            let [below, far_below] = [1, 2].map(|steps| rank.wrapping_sub(steps));
            let (here, backing) = (enemies(rank), anvils(rank));
            let mut targets = (here & backing << 1) << 1
                | (here & backing >> 1) >> 1
                | (enemies(below) & anvils(far_below))
                | (enemies(rank + 1) & anvils(rank + 2));
            if shieldwall {
                targets |= (enemies(below) | enemies(rank + 1)) & (1 | 1 << last);
                targets |= if rank == 0 || rank == last { here << 1 | here >> 1 } else { 0 };
            }
            if edge_against_king {
                targets |= here << 1 | here >> 1 | enemies(below) | enemies(rank + 1);
            }
            targets &= !(here | board.on_rank(side, rank)) & ((2 << last) - 1);
            for file in bits(targets) {
                self.moves_to(side, Square::at(file, rank.into())).for_each(|mv| {
                    if let Some(victim) = self.best_victim(mv) {
                        found(mv, victim);
                    }
                });
            }
        }
    }
}

/// Those of `ours` that are the first piece on either side of bit `at`.
#[inline]
fn nearest(ours: u32, theirs: u32, at: u8) -> u32 {
    let above = (ours | theirs) & u32::MAX << at << 1;
    let below = (ours | theirs) & ((1 << at) - 1);
    ours & ((above & above.wrapping_neg()) | (1u32 << 31).unbounded_shr(below.leading_zeros()))
}
