//! The plain guess at who stands better by which Easy and Medium play.

use tafl_rules::{
    Board, Goal, Position, Repetition,
    Side::{Attackers, Defenders},
    Square,
};

const ATTACKER: i32 = 100;
/// Much more would make Medium take every exchange, by which it could be led through a whole game.
const DEFENDER: i32 = 110;
/// For each square that the king can reach.
const KING_FREEDOM: i32 = 5;
/// For the first, second and third square from which he would have a road.
const KING_PROSPECTS: [i32; 4] = [0, 35, 60, 75];
/// For each step that he has made towards a corner, where corners are his goal.
const KING_ADVANCE: i32 = 10;
const ATTACKER_BESIDE_KING: i32 = 18;
/// For each end of a rank or file that a defender holds, where no ring can close.
const LINE_END_HELD: i32 = 5;
/// For each rank or file with no piece on it.
const OPEN_LINE: i32 = 16;
/// For each step between the king and an attacker, which draws the ring tighter.
const STRAGGLER: i32 = 1;
/// A second occurrence is a step towards losing by the third.
const REPEATED: i32 = 200;
const TEMPO: i32 = 10;
/// Keeps the largest armies clear of the scores that mean a forced win.
const LIMIT: i32 = 20_000;

/// The outlook for the side to move, in a game that has not ended.
pub(super) fn evaluate(position: &Position) -> i32 {
    outlook(position, true)
}

/// As [`evaluate`], by one who has given no thought to where the king could go next.
pub(super) fn evaluate_heedlessly(position: &Position) -> i32 {
    outlook(position, false)
}

fn outlook(position: &Position, heeds_king: bool) -> i32 {
    let board = position.board();
    let Some(king) = board.king() else { return 0 };
    let mut defence = material(board) + king_safety(position, king) + lines(board, king);
    if heeds_king {
        defence += king_prospects(position, king);
    }
    if position.variant().rules().repetition == Repetition::AttackersWin
        && position.occurrences() > 1
    {
        defence -= REPEATED;
    }
    let own = if position.to_move() == Defenders { defence } else { -defence };
    own.clamp(-LIMIT, LIMIT) + TEMPO
}

fn material(board: &Board) -> i32 {
    DEFENDER * (i32::from(board.count(Defenders)) - 1)
        - ATTACKER * i32::from(board.count(Attackers))
}

fn king_prospects(position: &Position, king: Square) -> i32 {
    let reach = position.destinations(king);
    let freedom = reach.len() as i32;
    let prospects = reach.filter(|&square| !position.roads_from(square).is_empty()).count();
    KING_FREEDOM * freedom + KING_PROSPECTS[prospects.min(3)]
}

fn king_safety(position: &Position, king: Square) -> i32 {
    let board = position.board();
    let beside = |line: u32, at: u8| (line & (0b101 << at >> 1)).count_ones() as i32;
    let hunters = beside(board.on_rank(Attackers, king.rank()), king.file())
        + beside(board.on_file(Attackers, king.file()), king.rank());
    let advance = match position.variant().rules().goal {
        Goal::Edge => 0,
        Goal::Corner => {
            let centre = board.size() / 2;
            i32::from(king.file().abs_diff(centre) + king.rank().abs_diff(centre))
        }
    };
    KING_ADVANCE * advance - ATTACKER_BESIDE_KING * hunters
}

fn lines(board: &Board, king: Square) -> i32 {
    let value = |ours: u32, theirs: u32, distance: u8| {
        let ends =
            i32::from(ours > theirs) + i32::from(ours.trailing_zeros() < theirs.trailing_zeros());
        LINE_END_HELD * ends
            + OPEN_LINE * i32::from(ours | theirs == 0)
            + STRAGGLER * i32::from(distance) * theirs.count_ones() as i32
    };
    let rank = |at| {
        value(board.on_rank(Defenders, at), board.on_rank(Attackers, at), king.rank().abs_diff(at))
    };
    let file = |at| {
        value(board.on_file(Defenders, at), board.on_file(Attackers, at), king.file().abs_diff(at))
    };
    (0..board.size()).map(|at| rank(at) + file(at)).sum()
}
