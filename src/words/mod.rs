//! The game's state, put into words for the panels.

pub mod daily;
pub mod library;
pub mod pages;
pub mod rules;
pub mod spoken;

use tablut_save::SavedGame;
use tafl_rules::{Call, Goal, IllegalMove, Outcome, Position, Reason, Side, Variant};

use crate::play::{GameInHand, Mode};

pub fn side(side: Side) -> &'static str {
    match side {
        Side::Attackers => "Attackers",
        Side::Defenders => "King’s side",
    }
}

/// A number with its noun, such as "1 move" or "2 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The variant's name, or the Daily's.
pub fn game_name(saved: &SavedGame) -> String {
    match saved.daily {
        Some(tag) if tag.counted => daily::title(tag.daily),
        Some(tag) => format!("Practice #{}", tag.daily.number()),
        None => saved.game.position().variant().name().to_owned(),
    }
}

/// For the games in which one side scores three points in four in self-play. `docs/engine.md` has
/// the figures.
pub fn balance(variant: &Variant) -> Option<&'static str> {
    match variant.id() {
        "tablut-1811" | "alea-evangelii" => Some("The king nearly always wins."),
        "hnefatafl" | "fetlar" | "brandubh" | "sea-battle" => Some("Favours the king."),
        _ => None,
    }
}

pub fn call(call: Call) -> &'static str {
    match call {
        Call::Raichi => "Raichi!",
        Call::Tuichu => "Tuichu!",
    }
}

pub fn whose_turn(game: &GameInHand) -> String {
    match game.matchup().computer {
        _ if game.is_computers_turn() => "Thinking".to_owned(),
        Some(_) => "Your move".to_owned(),
        None => format!("{} to move", side(game.playable().to_move())),
    }
}

/// Which move is being played, counting both sides' as one.
pub fn move_count(position: &Position) -> String {
    let number = position.plies() / 2 + 1;
    match position.variant().rules().move_limit {
        Some(limit) => format!("Move {} of {limit}", number.min(limit.into())),
        None => format!("Move {number}"),
    }
}

/// A call, a position that stands for the second time, or both.
pub fn warning(position: &Position) -> Option<String> {
    let third_time = rules::third_occurrence(position.variant().rules().repetition)
        .filter(|_| position.occurrences() == 2 && position.outcome().is_none())
        .map(|result| format!("This position stands for the second time. A third {result}."));
    match (position.call(), third_time) {
        (None, repeated) => repeated,
        (Some(called), Some(repeated)) => Some(format!("{} {repeated}", call(called))),
        (Some(Call::Raichi), None) => Some("Raichi! The king has an open road.".to_owned()),
        (Some(Call::Tuichu), None) => {
            Some("Tuichu! The king has more than one open road.".to_owned())
        }
    }
}

/// What the player at the board is trying to do.
pub fn aim(game: &GameInHand) -> &'static str {
    match (game.player(), game.present().variant().rules().goal) {
        (Side::Defenders, Goal::Edge) => "Bring the king to any edge.",
        (Side::Defenders, Goal::Corner) => "Bring the king to a corner.",
        (Side::Attackers, _) => "Take the king before he escapes.",
    }
}

pub fn verdict(game: &GameInHand, outcome: Outcome) -> &'static str {
    match (outcome.winner, game.matchup().computer) {
        (None, _) => "A draw",
        (Some(winner), Some(computer)) if winner == computer => "The computer wins",
        (Some(_), Some(_)) => "You win",
        (Some(Side::Attackers), None) => "The attackers win",
        (Some(Side::Defenders), None) => "The king’s side wins",
    }
}

/// As [`reason`], but a person who resigned to the computer is spoken to.
pub fn ending(game: &GameInHand, outcome: Outcome) -> &'static str {
    match (outcome.reason, game.matchup().computer) {
        (Reason::Resignation, Some(_)) => "You resigned.",
        _ => reason(outcome),
    }
}

pub fn reason(outcome: Outcome) -> &'static str {
    match (outcome.reason, outcome.winner == Some(Side::Attackers)) {
        (Reason::KingCaptured, _) => "The king is taken.",
        (Reason::Escape, _) => "The king has escaped.",
        (Reason::ExitFort, _) => "The king’s fort cannot be broken.",
        (Reason::Ring, _) => "The ring is closed.",
        (Reason::Repetition, _) => "A position stood three times.",
        (Reason::NoMove, true) => "The king’s side cannot move.",
        (Reason::NoMove, false) => "The attackers cannot move.",
        (Reason::MoveLimit, _) => "Both sides are out of moves.",
        (Reason::Resignation, true) => "The king’s side resigned.",
        (Reason::Resignation, false) => "The attackers resigned.",
    }
}

/// Each person's score, one line for each.
pub fn scores(game: &GameInHand, with_arithmetic: bool) -> Vec<String> {
    let alone = game.matchup().computer.is_some();
    let people =
        [Side::Defenders, Side::Attackers].into_iter().filter(|&who| game.matchup().is_human(who));
    let line = |who: Side| {
        let name = if alone { "Score" } else { side(who) };
        let score = game.tree().score(who)?;
        let sum = if with_arithmetic { format!("{score:#}") } else { score.points().to_string() };
        Some(format!("{name}: {sum} points"))
    };
    people.filter_map(line).collect()
}

/// Why a move cannot be made, short enough to read at a glance.
pub fn refusal(rule: IllegalMove) -> String {
    match rule {
        IllegalMove::NotStraight => "Pieces move in straight lines".to_owned(),
        IllegalMove::Blocked(_) => "A piece is in the way".to_owned(),
        IllegalMove::Occupied(_) => "That square is taken".to_owned(),
        other => capitalised(&other.to_string()),
    }
}

pub fn no_more_moves(game: &GameInHand) -> String {
    match game.mode() {
        Mode::Exercise { is_done: true } => "Done. Press the gold button".to_owned(),
        Mode::Editor(_) => "Set the position up first".to_owned(),
        _ => refusal(IllegalMove::GameOver),
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

pub fn abandon_warning(game: &GameInHand) -> &'static str {
    if game.own().is_at_stake() {
        "Your Daily is not over. It will wait for you under Daily. Start another game?"
    } else {
        "Your game is not over. Leave it and start another?"
    }
}

pub const REPLACE_WARNING: &str = "The game on the board could not be saved, and will be lost.";

pub const ANALYSIS_WARNING: &str = "Your game is not over. The analysis board shows the computer’s best moves, so the game will be marked as helped.";

pub fn resign_warning(game: &GameInHand) -> String {
    let winner = if game.resigner().is_some() { "the computer" } else { "the other side" };
    let stake = if game.on_board().is_at_stake() { " It counts as your Daily." } else { "" };
    format!("This ends the game as a win for {winner}.{stake}")
}

pub fn resigns(side: Side) -> &'static str {
    match side {
        Side::Attackers => "The attackers resign",
        Side::Defenders => "The king’s side resigns",
    }
}
