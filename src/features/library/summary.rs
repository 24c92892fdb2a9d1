//! A saved game in two lines.

use tablut_save::SavedGame;

use crate::shell::prelude::*;

pub fn title(saved: &SavedGame) -> String {
    let (game, players) =
        (text::game_name(saved), saved.tag("attackers").zip(saved.tag("defenders")));
    match (players, saved.tag("event"), saved.matchup.computer.map(|computer| !computer)) {
        _ if saved.analysis => t!("library-title-analysis", game),
        (Some((attackers, defenders)), ..) => {
            t!("library-title-players", game, attackers, defenders)
        }
        (None, Some(event), _) => t!("library-title-event", game, event),
        _ if saved.imported => t!("library-title-imported", game),
        (.., Some(side)) if saved.daily.is_some() => t!("library-title-daily", game, side),
        (.., Some(side)) => {
            t!("library-title-computer", game, side, level = terms::level(saved.matchup.level))
        }
        (.., None) => t!("library-title-two-players", game),
    }
}

pub fn details(saved: &SavedGame) -> String {
    let result = match (saved.game.outcome().map(|outcome| outcome.winner), saved.matchup.computer)
    {
        _ if saved.analysis => t!("library-result-variations"),
        (None, _) if saved.tag("result") != Some("0") => t!("library-result-unfinished"),
        (None | Some(None), _) => t!("result-drawn"),
        (Some(Some(winner)), Some(computer)) if winner == computer => t!("result-lost"),
        (Some(Some(_)), Some(_)) => t!("result-won"),
        (Some(Some(side)), None) => t!("library-result-side-won", side),
    };
    let (moves, helped) = (
        saved.game.position().plies().div_ceil(2),
        saved.matchup.computer.is_some() && saved.is_helped(),
    );
    t!("library-details", result, moves, helped, date = date::short(saved.day()))
}
