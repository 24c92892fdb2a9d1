//! The ring: no piece of the king's side has a path to the edge.

use crate::{
    Board, Position,
    Side::{Attackers, Defenders},
    Square,
    square::GRID,
};

/// One mask a rank. Rank `n` is at `n + 1`, so that each has a neighbour on both sides.
type Ranks = [u32; GRID];

#[inline]
pub(crate) fn is_closed(board: &Board) -> bool {
    // Nearly always some defender sees the edge along a rank or file, which spares the flood fill.
    let sees_edge =
        |ours: u32, theirs: u32| ours > theirs || ours.trailing_zeros() < theirs.trailing_zeros();
    let open = (0..board.size()).any(|line| {
        sees_edge(board.on_rank(Defenders, line), board.on_rank(Attackers, line))
            || sees_edge(board.on_file(Defenders, line), board.on_file(Attackers, line))
    });
    !open && enclosure(board).is_some()
}

/// Every square that the king's side can step to, unless one of them is on the edge.
fn enclosure(board: &Board) -> Option<Ranks> {
    let reach =
        flood(board, |rank| board.on_rank(Defenders, rank), |rank| !board.on_rank(Attackers, rank));
    (0..board.size()).all(|rank| reach[slot(rank)] & edge(board, rank) == 0).then_some(reach)
}

fn flood(board: &Board, seed: impl Fn(u8) -> u32, open: impl Fn(u8) -> u32) -> Ranks {
    let ranks = 0..board.size();
    let mut reach = [0; GRID];
    for rank in ranks.clone() {
        reach[slot(rank)] = seed(rank);
    }
    loop {
        let before = reach;
        for rank in ranks.clone().chain(ranks.clone().rev()) {
            reach[slot(rank)] |= beside(&reach, rank) & open(rank) & whole_rank(board);
        }
        if reach == before {
            return reach;
        }
    }
}

fn slot(rank: u8) -> usize {
    usize::from(rank) + 1
}

fn beside(set: &Ranks, rank: u8) -> u32 {
    let at = slot(rank);
    set[at] << 1 | set[at] >> 1 | set[at - 1] | set[at + 1]
}

fn whole_rank(board: &Board) -> u32 {
    (1 << board.size()) - 1
}

fn edge(board: &Board, rank: u8) -> u32 {
    let last = board.size() - 1;
    if rank == 0 || rank == last { whole_rank(board) } else { 1 | 1 << last }
}

impl Position {
    /// The attackers who wall in the king's side, without any that stand inside the wall.
    /// Empty while there is a way out.
    pub fn ring(&self) -> Vec<Square> {
        let board = self.board();
        let Some(inside) = enclosure(board) else { return Vec::new() };
        let outside = flood(board, |rank| edge(board, rank), |rank| !inside[slot(rank)]);
        let in_wall = |square: &Square| {
            let rank = square.rank();
            (beside(&inside, rank) & outside[slot(rank)]) >> square.file() & 1 == 1
        };
        board.squares_of(Attackers).filter(in_wall).collect()
    }
}
