//! The attackers' progress against a king whom they cannot take on the edge.
//!
//! They win by shutting the corners and then pushing a cordon inwards, which takes a hundred plies.
//! A net foretells the result, so its score hardly changes meanwhile. The progress tells which of
//! such positions is nearer to the end.

use tafl_rules::{
    Board, Goal, KingStrength, Position,
    Side::{Attackers, Defenders},
};

use crate::net::LINES;

const SQUARE_SHUT_OFF: i32 = 25;
const DEFENDER_TAKEN: i32 = 100;
const ATTACKER_LOST: i32 = 150;
/// Progress counts in full from this lead on, and less below it. Counted in full everywhere, it
/// tempts the attackers to leave the corners.
const CLEAR_LEAD: i32 = 400;

/// What to add to the attackers' lead as a net has it.
#[inline]
pub(super) fn progress(position: &Position, lead: i32) -> i32 {
    let (board, variant, rules) =
        (position.board(), position.variant(), position.variant().rules());
    if lead <= 0 || rules.goal != Goal::Corner || rules.king != KingStrength::Strong {
        return 0;
    }
    let lost = |side| i32::from(variant.layout().count(side)) - i32::from(board.count(side));
    let progress = SQUARE_SHUT_OFF * squares_shut_off(board) + DEFENDER_TAKEN * lost(Defenders)
        - ATTACKER_LOST * lost(Attackers);
    progress.max(0) * lead.min(CLEAR_LEAD) / CLEAR_LEAD
}

/// The squares with no attacker on them that the king could not step to, even through his own men.
fn squares_shut_off(board: &Board) -> i32 {
    let Some(king) = board.king() else { return 0 };
    let size = usize::from(board.size());
    // Rank `n` is at `n + 1`, so that each has a neighbour on both sides.
    let (mut open, mut room) = ([0; LINES + 2], [0; LINES + 2]);
    for rank in 0..board.size() {
        open[usize::from(rank) + 1] = !board.on_rank(Attackers, rank) & ((1 << size) - 1);
    }
    room[usize::from(king.rank()) + 1] = 1_u32 << king.file();
    loop {
        let before = room;
        for at in (1..=size).chain((1..size).rev()) {
            room[at] = whole_runs(open[at], (room[at - 1] | room[at] | room[at + 1]) & open[at]);
        }
        if room == before {
            return open
                .iter()
                .zip(room)
                .map(|(open, room)| (open & !room).count_ones() as i32)
                .sum();
        }
    }
}

/// The runs of set bits in `open` that hold a bit of `seeds`.
fn whole_runs(open: u32, mut seeds: u32) -> u32 {
    let (mut up, mut down) = (open, open);
    for shift in [1, 2, 4, 8] {
        seeds |= (seeds << shift) & up | (seeds >> shift) & down;
        (up, down) = (up & up << shift, down & down >> shift);
    }
    seeds
}

#[test]
fn the_squares_behind_the_attackers_are_counted() {
    for (board, squares) in [
        ("/7/7/7/3K3/7/7/7/", 0),
        ("/2t4/1t5/t6/3K3/7/7/7/", 3),
        // The king's own men shut nothing off, and one who is cut off from him counts.
        ("/1Tt4/1t5/t6/3K3/7/5TT/5T1/", 3),
        // The only way round winds up and down.
        ("/1t3t1/1t1t1t1/1t1t1t1/1t1t1t1/1t1t1t1/1t1t1t1/K2t3/", 0),
        ("/7/7/3t3/2tKt2/3t3/7/7/", 44),
    ] {
        assert_eq!(squares_shut_off(&board.parse().unwrap()), squares, "{board}");
    }
}
