//! Why a good move is good.

use tablut_text::t;
use tafl_engine::winning_move;
use tafl_rules::{Call, Move, Piece, Position, Side};

use crate::{after, threatened};

/// A sentence on the most urgent thing that a legal move does.
pub fn hint_reason(position: &Position, mv: Move) -> String {
    let (side, next) = (position.to_move(), after(position, mv));
    let count = next.last_ply().map_or(0, |ply| ply.captures.len());
    let (ours, theirs) = (threatened(position), threatened(&next));
    let ours_after = crate::passed(&next).map(|passed| threatened(&passed)).unwrap_or_default();
    let king_room = |it: &Position| {
        let it =
            if it.to_move() == Side::Defenders { Some(it.clone()) } else { crate::passed(it) }?;
        Some(it.destinations(it.board().king()?).len())
    };
    let has_king = |squares: &[_], it: &Position| {
        it.board().king().is_some_and(|king| squares.contains(&king))
    };
    match (side, next.call()) {
        _ if next.outcome().is_some_and(|outcome| outcome.winner == Some(side)) => {
            t!("hint-why-wins")
        }
        (Side::Attackers, None) if position.call().is_some() => t!("hint-why-blocks"),
        (Side::Defenders, _) if has_king(&ours, position) && winning_move(&next).is_none() => {
            t!("hint-why-saves-king")
        }
        (Side::Defenders, Some(Call::Tuichu)) => t!("hint-why-two-roads"),
        _ if count > 0 => t!("hint-why-takes", count),
        (Side::Defenders, Some(Call::Raichi)) => t!("hint-why-road"),
        (Side::Attackers, _) if has_king(&theirs, &next) => t!("hint-why-threatens-king"),
        _ if ours_after.len() < ours.len() => t!("hint-why-saves"),
        _ if theirs.len() > crate::passed(position).map_or(0, |it| threatened(&it).len()) => {
            t!("hint-why-threatens")
        }
        _ if position.board().piece_at(mv.from) == Some(Piece::King) => t!("hint-why-king-moves"),
        (Side::Defenders, _) if king_room(&next) > king_room(position) => t!("hint-why-room"),
        (Side::Attackers, _) if king_room(&next) < king_room(position) => t!("hint-why-cramps"),
        _ => t!("hint-why-quiet"),
    }
}

#[test]
fn the_most_urgent_effect_is_named() {
    use Side::{Attackers, Defenders};
    for (board, side, mv, reason) in [
        ("/9/9/2K6/9/9/9/9/9/4t4/", Defenders, "c3-a3", "This wins the game."),
        ("/9/2t6/t1K6/2t6/9/9/9/9/7t1/", Attackers, "h9-h3", "This blocks the king’s road."),
        ("/2T6/9/Tt1tT4/9/9/6t2/5tKt1/6t2/9/", Defenders, "c1-c3", "This takes two pieces."),
        ("/9/2t6/t1K1t4/9/2t6/9/9/9/9/", Attackers, "a3-b3", "This threatens to take the king."),
    ] {
        let position =
            Position::from_setup(tafl_rules::Variant::tablut(), board.parse().unwrap(), side)
                .unwrap();
        assert_eq!(hint_reason(&position, mv.parse().unwrap()), reason, "{mv}");
    }
}
