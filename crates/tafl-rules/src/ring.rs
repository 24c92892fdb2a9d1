//! The ring: no piece of the king's side has a path to the edge.

use crate::{
    Board, Position,
    Side::{Attackers, Defenders},
    Square,
    square::GRID,
};

/// One mask a rank. Rank `n` is at `n + 1`, so that each has a neighbour on both sides.
type Ranks = [u32; GRID];

/// Whether an attacker who lands here can cut a path to the edge. With fewer than two walls around
/// him, a path simply goes round.
#[inline]
pub(crate) fn may_close_at(board: &Board, square: Square) -> bool {
    let (file, rank, last) = (square.file(), square.rank(), board.size() - 1);
    let row = |rank: u8| board.on_rank(Attackers, rank) << 1 >> file & 0b111;
    let on_edge = file == 0 || rank == 0 || file == last || rank == last;
    let walls = row(rank.wrapping_sub(1))
        | (row(rank) & 0b101) << 3
        | row(rank + 1) << 6
        | u32::from(on_edge) << 9;
    walls & walls.wrapping_sub(1) != 0
}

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
    let seed = |rank| board.on_rank(Defenders, rank);
    flood(board, seed, |rank| !board.on_rank(Attackers, rank), |rank| edge(board, rank))
}

/// All that can be reached from `seed` over `open` squares, or `None` as soon as a `goal` is.
fn flood(
    board: &Board,
    seed: impl Fn(u8) -> u32,
    open: impl Fn(u8) -> u32,
    goal: impl Fn(u8) -> u32,
) -> Option<Ranks> {
    let ranks = 0..board.size();
    let mut reach = [0; GRID];
    for rank in ranks.clone() {
        reach[slot(rank)] = seed(rank);
    }
    loop {
        let mut gained = 0;
        for rank in ranks.clone().chain(ranks.clone().rev()) {
            let new = beside(&reach, rank) & open(rank) & whole_rank(board) & !reach[slot(rank)];
            reach[slot(rank)] |= new;
            gained |= new;
            if reach[slot(rank)] & goal(rank) != 0 {
                return None;
            }
        }
        if gained == 0 {
            return Some(reach);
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
        let outside = flood(board, |rank| edge(board, rank), |rank| !inside[slot(rank)], |_| 0)
            .unwrap_or_default();
        let in_wall = |square: &Square| {
            let rank = square.rank();
            (beside(&inside, rank) & outside[slot(rank)]) >> square.file() & 1 == 1
        };
        board.squares_of(Attackers).filter(in_wall).collect()
    }
}
