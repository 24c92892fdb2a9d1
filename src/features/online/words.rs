//! Online games and their players, in words.

use tablut_save::SavedGame;
use tafl_online::{
    BySide, MatchScore, SideChoice, Terms,
    api::{GameView, Phrase, Player, Status},
};
use tafl_rules::{Move, Side};

use crate::shell::prelude::*;

pub fn name(player: Option<&Player>) -> String {
    let Some(player) = player else { return t!("online-empty-seat") };
    let name = player.name.clone().unwrap_or_else(|| t!("online-anonymous"));
    if player.bot { t!("online-bot", name) } else { name }
}

pub fn rating(points: i32, provisional: bool) -> String {
    t!("online-rating", points, provisional)
}

pub fn name_and_rating(player: Option<&Player>) -> String {
    match player.and_then(|it| Some(rating(it.rating?, it.provisional))) {
        Some(rating) => t!("online-name-and-rating", name = name(player), rating),
        None => name(player),
    }
}

/// Who plays, as seen by whoever asked for the game.
pub fn title(game: &GameView) -> String {
    let named = |side| name_and_rating(game.player(side));
    match (game.status, game.you) {
        (Status::Open, Some(_)) => t!("online-your-offer", public = game.terms.public),
        (Status::Open, None) => named(game.terms.side.seat()),
        (_, Some(you)) => t!("online-against", name = named(!you)),
        _ => t!("online-versus", one = named(Side::Defenders), other = named(Side::Attackers)),
    }
}

pub fn terms(terms: &Terms) -> String {
    let clock = terms.clock.map_or_else(|| t!("online-no-clock"), clocks::name);
    let (game, rated, is_match) = (terms::variant(&terms.variant), terms.rated, terms.is_match);
    t!("online-terms", game, clock, rated, is_match)
}

/// The side that the host, or else whoever accepts, will have.
pub fn offered_side(game: &GameView) -> String {
    let host = game.terms.side.seat();
    match game.terms.side {
        SideChoice::Random => t!("online-sides-by-lot"),
        _ => t!("online-you-have", side = game.you.unwrap_or(!host)),
    }
}

pub fn phrase(phrase: Phrase) -> Label {
    match phrase {
        Phrase::Hello => label!("phrase-hello"),
        Phrase::GoodLuck => label!("phrase-good-luck"),
        Phrase::GoodMove => label!("phrase-good-move"),
        Phrase::Oops => label!("phrase-oops"),
        Phrase::GoodGame => label!("phrase-good-game"),
        Phrase::Thanks => label!("phrase-thanks"),
    }
}

/// How a match stands, if this game is part of one.
pub fn match_standing(game: &GameView) -> Option<String> {
    let named = |side| name(game.player(side));
    Some(match (game.match_score(), game.first_leg) {
        (Some(MatchScore::ByFasterWin(side)), _) => t!("match-won-faster", name = named(side)),
        (Some(score), _) => score
            .winner()
            .map_or_else(|| t!("match-drawn"), |side| t!("match-won", name = named(side))),
        (None, Some(leg)) => match leg.winner {
            Some(side) => t!("match-first-won", name = named(!side), moves = leg.moves),
            None => t!("match-first-drawn"),
        },
        (None, None) => return None,
    })
}

pub fn saved(game: &GameView, moves: impl IntoIterator<Item = Move>) -> SavedGame {
    SavedGame::of_online(game, moves, BySide::from_fn(|side| name(game.player(side))))
}
