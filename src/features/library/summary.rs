//! A saved game in two lines.

use tablut_save::SavedGame;
use tafl_rules::Side;

use crate::shell::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
    /// In a game of two players.
    WonBy(Side),
    Unfinished,
    Analysis,
}

impl GameResult {
    pub fn of(saved: &SavedGame) -> Self {
        match (saved.game.result().map(|result| result.winner()), saved.own_side()) {
            _ if saved.analysis => Self::Analysis,
            (None, _) => Self::Unfinished,
            (Some(None), _) => Self::Drawn,
            (Some(Some(winner)), Some(own)) if winner == own => Self::Won,
            (Some(Some(_)), Some(_)) => Self::Lost,
            (Some(Some(side)), None) => Self::WonBy(side),
        }
    }
}

/// The name that the player gave it, or else its description.
pub fn title(saved: &SavedGame) -> String {
    match saved.name.clone().filter(|name| !name.is_empty()) {
        // It has its name from its game.
        Some(game) if saved.played.is_some() => t!("library-title-analysis", game),
        name => name.unwrap_or_else(|| description(saved)),
    }
}

pub fn description(saved: &SavedGame) -> String {
    let (game, players) =
        (text::game_name(saved), saved.tag("attackers").zip(saved.tag("defenders")));
    match (players, saved.tag("event"), saved.matchup.computer.map(|computer| !computer)) {
        (Some((attackers, defenders)), ..) if saved.analysis && saved.imported => {
            t!("library-title-analysis", game = t!("players", attackers, defenders))
        }
        _ if saved.analysis => t!("library-title-analysis", game),
        (Some((attackers, defenders)), ..) => {
            t!("library-title-players", game, attackers, defenders)
        }
        (None, Some(event), _) => t!("library-title-event", game, event),
        _ if saved.imported => t!("library-title-imported", game),
        (.., Some(side)) if saved.daily.is_some() => t!("library-title-daily", game, side),
        (.., Some(side)) => {
            t!("library-title-computer", game, side, level = terms::step(saved.matchup.step))
        }
        (.., None) => t!("library-title-two-players", game),
    }
}

pub fn details(saved: &SavedGame) -> String {
    let result = match GameResult::of(saved) {
        GameResult::Won => t!("result-won"),
        GameResult::Drawn => t!("result-drawn"),
        GameResult::Lost => t!("result-lost"),
        GameResult::WonBy(side) => t!("library-result-side-won", side),
        GameResult::Unfinished => t!("library-result-unfinished"),
        GameResult::Analysis => t!("library-result-variations"),
    };
    let (moves, helped) = (
        saved.game.position().plies().div_ceil(2),
        saved.matchup.computer.is_some() && saved.is_helped(),
    );
    t!("library-details", result, moves, helped, date = date::short(saved.day()))
}
