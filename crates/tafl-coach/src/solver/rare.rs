//! Tablut's rare wins are found by playing moves. Nearly always no move needs to be tried.

use tafl_rules::{Position, Side, Square};

/// The only squares on which a move could close the ring or leave the other side without a move.
pub(super) fn landings(position: &Position) -> impl Iterator<Item = Square> {
    let mut set = stranding(position);
    if position.to_move() == Side::Attackers {
        set |= enclosing(position);
    }
    std::iter::from_fn(move || {
        let index = (set != 0).then_some(set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(Square::new(index / SIZE, index % SIZE))
    })
}

/// Sets of Tablut's squares are masks, file by file.
const SIZE: u8 = 9;
const EVERYWHERE: u128 = (1 << (SIZE * SIZE)) - 1;

/// A square, and those in line with it up to so many steps left, right, down and up.
fn cross(centre: Square, [left, right, down, up]: [u8; 4]) -> u128 {
    let (file, rank) = (centre.file(), centre.rank());
    let files = (file.saturating_sub(left)..=(file + right).min(SIZE - 1)).map(|file| (file, rank));
    let ranks = (rank.saturating_sub(down)..=(rank + up).min(SIZE - 1)).map(|rank| (file, rank));
    files.chain(ranks).fold(0, |set, (file, rank)| set | 1 << (file * SIZE + rank))
}

/// Where a move must land to leave the other side without one: beside each piece that can move, to
/// take or block it, or two squares off, across the throne.
fn stranding(position: &Position) -> u128 {
    let pieces = position.board().squares_of(!position.to_move());
    let mobile = pieces.filter(|&square| !position.destinations(square).is_empty());
    common(mobile.map(|square| cross(square, [2; 4])))
}

/// Where an attacker must land to close the ring: on each straight way from a defender to the edge,
/// or beside that defender, to take him.
fn enclosing(position: &Position) -> u128 {
    let board = position.board();
    common(board.squares_of(Side::Defenders).flat_map(|square| {
        let (file, rank) = (square.file(), square.rank());
        let (on_rank, on_file) =
            (board.on_rank(Side::Attackers, rank), board.on_file(Side::Attackers, file));
        let walls = [
            on_rank & ((1 << file) - 1),
            on_rank >> file,
            on_file & ((1 << rank) - 1),
            on_file >> rank,
        ];
        (0..4).filter(move |&way| walls[way] == 0).map(move |way| {
            cross(square, std::array::from_fn(|other| if other == way { SIZE } else { 1 }))
        })
    }))
}

fn common(mut sets: impl Iterator<Item = u128>) -> u128 {
    sets.try_fold(EVERYWHERE, |all, set| Some(all & set).filter(|&all| all != 0)).unwrap_or(0)
}
