//! The state of a session, in words for the screen.

use tablut_save::SavedGame;
use tablut_text::{t, terms};
use tafl_rules::{Call, Declaration, GameResult, Position, Repetition, Side};

use crate::{Refusal, Seat, Session};

/// The variant's name, or the Daily's.
pub fn game_name(saved: &SavedGame) -> String {
    match saved.daily {
        Some(tag) if tag.counted => t!("daily-title", number = tag.daily.number()),
        Some(tag) => t!("daily-practice-title", number = tag.daily.number()),
        None => terms::variant(saved.game.position().variant()),
    }
}

pub fn whose_turn(session: &Session) -> String {
    match session.only_player() {
        _ if session.is_opponents_turn() && session.online().is_none() => t!("turn-thinking"),
        Some(_) if !session.is_opponents_turn() => t!("turn-yours"),
        _ => t!("turn-of-side", side = session.playable().to_move()),
    }
}

/// Which move is being played, counting both sides' as one.
pub fn move_number(position: &Position) -> String {
    let number = position.plies() / 2 + 1;
    match position.variant().rules().move_limit {
        Some(limit) => t!("move-number-of-limit", number = number.min(limit.into()), limit),
        None => t!("move-number", number),
    }
}

/// The value on which messages about a third repetition select, if that ends the game.
pub fn repetition_rule(repetition: Repetition) -> Option<&'static str> {
    match repetition {
        Repetition::Allowed => None,
        Repetition::Draw => Some("draw"),
        Repetition::AttackersWin => Some("attackers-win"),
        Repetition::MoverLoses => Some("mover-loses"),
        Repetition::MoverWins => Some("mover-wins"),
    }
}

/// A call, a position that stands for the second time, or both.
pub fn warning(position: &Position) -> Option<String> {
    let rules = position.variant().rules();
    let repeated = repetition_rule(rules.repetition)
        .filter(|_| rules.repetition_count == 3)
        .filter(|_| position.occurrences() == 2 && position.outcome().is_none())
        .map(|rule| t!("warning-repetition", rule));
    match (position.call(), repeated) {
        (None, repeated) => repeated,
        (Some(call), Some(repeated)) => Some([terms::call(call), repeated].join(" ")),
        (Some(Call::Raichi), None) => Some(t!("warning-raichi")),
        (Some(Call::Tuichu), None) => Some(t!("warning-tuichu")),
    }
}

pub fn verdict(session: &Session, result: GameResult) -> String {
    match (result.winner(), session.only_player()) {
        (None, _) => t!("verdict-draw"),
        (Some(winner), Some(player)) if winner == player => t!("verdict-you-win"),
        (Some(_), Some(_)) if session.online().is_some() => t!("verdict-you-lose"),
        (Some(_), Some(_)) => t!("verdict-computer-wins"),
        (Some(side), None) => t!("verdict-side-wins", side),
    }
}

/// As [`terms::ending`], but a person who resigned alone at the board is addressed.
pub fn ending(session: &Session, result: GameResult) -> String {
    match (result, session.only_player()) {
        (GameResult::Declared(Declaration::Resignation(side)), Some(player)) if side == player => {
            t!("ending-you-resigned")
        }
        (GameResult::Declared(Declaration::Win(winner)), _) if session.online().is_some() => {
            t!("ending-abandoned", winner)
        }
        _ => terms::ending(result, session.present().variant()),
    }
}

/// One line for each person's score.
pub fn scores(session: &Session, with_sum: bool) -> Vec<String> {
    let line = |side| {
        let score = session.tree().score(side).filter(|_| session.seat(side) == Seat::Local)?;
        let sum = if with_sum { terms::score_sum(score) } else { score.points().to_string() };
        Some(match session.only_player() {
            Some(_) => t!("score-yours", sum),
            None => t!("score-of-side", side, sum),
        })
    };
    [Side::Defenders, Side::Attackers].into_iter().filter_map(line).collect()
}

/// Why the engine may not help now, if it may not. The player's own game could be set up for it.
pub fn engine_refusal(session: &Session) -> Option<String> {
    (!session.own_permissions().analyse).then(|| match session.own().is_at_stake() {
        true => t!("analysis-no-lines-daily"),
        false => t!("analysis-no-lines-online"),
    })
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::BoardCovered => t!("refusal-dialog"),
        Refusal::Editing => t!("refusal-editing"),
        Refusal::Solved => t!("refusal-solved"),
        Refusal::Watching => t!("refusal-watching"),
        Refusal::NotStarted => t!("refusal-not-started"),
        Refusal::LookingBack => t!("refusal-looking-back"),
        Refusal::NotYourTurn => t!("refusal-not-your-turn"),
        Refusal::NotYourPiece => t!("refusal-not-your-piece"),
        Refusal::TreeFull => crate::spoken::sentence(t!(
            "cause-too-many-moves",
            most = tafl_rules::Record::MAX_MOVES
        )),
        Refusal::Illegal(rule) => terms::illegal_move(rule),
    }
}
