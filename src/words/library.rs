//! A saved game in two lines.

use tablut_save::{SavedGame, Shelf};
use tafl_rules::Side;

pub fn title(saved: &SavedGame) -> String {
    let tag = |name| tag(saved, name);
    let players =
        match (tag("attackers").zip(tag("defenders")), tag("event"), saved.matchup.computer) {
            _ if saved.analysis => "analysis".to_owned(),
            (Some((attackers, defenders)), ..) => format!("{attackers} against {defenders}"),
            (None, Some(event), _) => event.to_owned(),
            _ if saved.imported => "imported".to_owned(),
            (.., Some(computer)) if saved.daily.is_some() => super::side(!computer).to_lowercase(),
            (.., Some(computer)) => format!(
                "{} against {}",
                super::side(!computer).to_lowercase(),
                saved.matchup.level.name()
            ),
            (.., None) => "two players".to_owned(),
        };
    format!("{}: {players}", super::game_name(saved))
}

pub fn details(saved: &SavedGame) -> String {
    let result = match (saved.game.outcome().map(|outcome| outcome.winner), saved.matchup.computer)
    {
        _ if saved.analysis => "With variations",
        (None, _) if tag(saved, "result") == Some("0") => "Drawn",
        (None, _) => "Unfinished",
        (Some(None), _) => "Drawn",
        (Some(winner), computer @ Some(_)) if winner == computer => "Lost",
        (Some(_), Some(_)) => "Won",
        (Some(Some(Side::Attackers)), None) => "Attackers won",
        (Some(Some(Side::Defenders)), None) => "King’s side won",
    };
    let moves = super::counted(saved.game.position().plies().div_ceil(2), "move");
    let is_helped = saved.matchup.computer.is_some() && saved.is_helped();
    let help = if is_helped { " · helped" } else { "" };
    format!("{result} · {moves} · {}{help}", saved.day().format("%-d %b %Y"))
}

pub fn delete_warning(shelf: &Shelf, key: &str) -> String {
    let saved =
        shelf.games.iter().find(|(other, _)| other == key).and_then(|it| it.1.as_ref().ok());
    let named = saved.map(|saved| format!("{}\n{}\n\n", title(saved), details(saved)));
    format!("{}It will be gone from this device for good.", named.unwrap_or_default())
}

pub fn tag<'a>(saved: &'a SavedGame, name: &str) -> Option<&'a str> {
    saved.tags.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
}
