//! Whole sentences, for those who hear the game and do not see it.

use tafl_rules::{Piece, Position, Side, Square};

use super::{move_count, reason, scores, side, verdict, warning, whose_turn};
use crate::play::{GameInHand, Happened};

pub fn happening(happened: Happened, game: &GameInHand) -> String {
    let shown = game.shown();
    let opening = match happened {
        Happened::Moved => last_move(shown),
        Happened::TookBack => Some("Move taken back.".to_owned()),
        Happened::Resigned | Happened::Arranged | Happened::Edited => None,
        Happened::Started => Some(format!("New game. {}", matchup(game))),
        Happened::Opened => Some(format!("Game opened. {} {}.", matchup(game), move_count(shown))),
        Happened::SteppedForward | Happened::Browsed => {
            last_move(shown).or_else(|| Some("The start.".to_owned()))
        }
    };
    // A study says for itself how things stand.
    sentences([opening, (!game.is_study()).then(|| standing(game))])
}

/// Every piece, and how the game stands.
pub fn position(game: &GameInHand) -> String {
    let shown = game.shown();
    let group = |name: &str, kind| {
        let squares = game.board().pieces().filter(|&(_, piece)| piece == kind);
        Some(format!("{name}: {}.", list(squares.map(|(square, _)| square))))
    };
    sentences([
        (!game.is_study()).then(|| format!("{} {}.", matchup(game), move_count(shown))),
        group("King", Piece::King),
        group("Defenders", Piece::Defender),
        group("Attackers", Piece::Attacker),
        last_move(shown).map(|last| format!("Last move: {last}")),
        game.draft().is_none().then(|| standing(game)),
    ])
}

/// What stands on a square.
pub fn square(game: &GameInHand, square: Square) -> String {
    let special = match game.shown().variant() {
        variant if variant.is_throne(square) => ", the throne",
        variant if variant.is_corner(square) => ", a corner",
        _ => "",
    };
    format!("{square}{special}: {}.", game.board().piece_at(square).map_or("empty", Piece::name))
}

/// What stands on a square, and where it can go.
pub fn reach(game: &GameInHand, from: Square) -> String {
    let mut squares: Vec<_> =
        game.shown().destinations(from).filter(|_| game.draft().is_none()).collect();
    squares.sort();
    let moves = (!squares.is_empty()).then(|| format!("It can reach {}.", list(squares)));
    sentences([Some(square(game, from)), moves])
}

fn matchup(game: &GameInHand) -> String {
    let level = game.matchup().level.name();
    let players = match game.matchup().computer {
        None => "Two players.".to_owned(),
        Some(Side::Attackers) => format!("You have the king’s side against {level}."),
        Some(Side::Defenders) => format!("You have the attackers against {level}."),
    };
    format!("{}. {players}", super::game_name(game.on_board()))
}

fn last_move(position: &Position) -> Option<String> {
    let ply = position.last_ply()?;
    let mut text = format!(
        "{}: {} {} to {}",
        side(ply.piece.side()),
        ply.piece.name(),
        ply.mv.from,
        ply.mv.to
    );
    for capture in ply.captures {
        text += &format!(", takes the {} on {}", capture.piece.name(), capture.square);
    }
    Some(text + ".")
}

fn standing(game: &GameInHand) -> String {
    let shown = game.shown();
    if game.is_looking_back() {
        return format!(
            "Looking back, after {} of {} moves.",
            shown.plies(),
            game.present().plies()
        );
    }
    if let Some(outcome) = shown.outcome().filter(|_| game.is_study()) {
        return reason(outcome).to_owned();
    }
    if let Some(outcome) = game.outcome().filter(|_| !game.is_study()) {
        return format!(
            "{} {}. {}.",
            reason(outcome),
            verdict(game, outcome),
            scores(game, true).join(". ")
        );
    }
    let roads = shown.call().map(|_| format!("He can reach {}.", list(shown.roads())));
    sentences([warning(shown), roads, Some(format!("{}.", whose_turn(game)))])
}

fn list(squares: impl IntoIterator<Item = Square>) -> String {
    let names: Vec<_> = squares.into_iter().map(|square| square.to_string()).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}

fn sentences<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
