//! How the online game on the board stands, in a headline and a line of detail.

use tafl_online::{
    Client, Millis,
    api::{Offer, OfferKind, Status},
};

use super::words;
use crate::shell::prelude::*;

pub fn headline(client: &Client, session: &Session) -> String {
    let game = client.game();
    match (game.status, session.result()) {
        _ if session.is_looking_back() => t!("status-looking-back"),
        (Status::Open, _) if game.you.is_none() => t!("invitation-title"),
        (Status::Open, _) => t!("online-waiting"),
        (Status::Aborted, _) => t!("online-aborted"),
        (_, Some(result)) => text::verdict(session, result),
        _ if game.you.is_some() && session.is_opponents_turn() => t!("online-their-move"),
        _ => text::whose_turn(session),
    }
}

/// What the player should be told at once, if anything.
pub fn alert(client: &Client, now: Millis) -> Option<String> {
    let game = client.game();
    if !client.is_connected(now) && game.status != Status::Aborted {
        return Some(t!("online-reconnecting", has_move = client.pending_move().is_some()));
    }
    let Offer { kind, by } = game.offer?;
    let (name, is_own) = (words::name(game.player(by)), game.you == Some(by));
    Some(match kind {
        OfferKind::Draw => t!("online-draw-offered", name, is_own),
        OfferKind::Takeback => t!("online-takeback-offered", name, is_own),
        OfferKind::Rematch if is_second_game_due(client) => {
            t!("online-second-offered", name, is_own)
        }
        OfferKind::Rematch => t!("online-rematch-offered", name, is_own),
    })
}

pub fn is_second_game_due(client: &Client) -> bool {
    client.game().terms.is_match && client.game().first_leg.is_none()
}

/// A countdown that the player should know of, and its time.
pub fn countdown(client: &Client, now: Millis) -> Option<(String, Millis)> {
    const SHOWN_FROM: Millis = 30_000;
    let game = client.game();
    let near = |duration| client.count_down(duration, now).filter(|&left| left <= SHOWN_FROM);
    let seconds = |left: Millis| left.unsigned_abs().div_ceil(1000);
    if let Some(left) = near(game.claim_in_ms) {
        return Some((t!("online-opponent-left", seconds = seconds(left)), left));
    }
    let left = near(game.expires_in_ms).filter(|_| game.status == Status::Playing)?;
    Some((t!("online-first-move", seconds = seconds(left), is_own = game.is_your_turn()), left))
}

pub fn detail(client: &Client, session: &Session) -> (String, Color32) {
    let game = client.game();
    let plain = match (game.status, session.result(), session.premove()) {
        _ if session.is_looking_back() => t!("status-return"),
        (Status::Open, ..) if game.you.is_none() => spoken::sentence(words::terms(&game.terms)),
        (Status::Open, ..) if game.terms.public => t!("online-waiting-public"),
        (Status::Open, ..) => t!("online-waiting-friend"),
        (Status::Aborted, ..) => t!("online-aborted-detail"),
        (_, Some(result), _) => {
            let score = game.match_score().and(words::match_standing(game));
            sentences([Some(text::ending(session, result)), score])
        }
        (.., Some(mv)) => return (t!("premove-set", move = mv), theme::HINT),
        _ => match text::warning(session.shown()) {
            Some(warning) => return (warning, theme::ALERT),
            None => sentences([
                game.you.map(|side| spoken::sentence(t!("online-you-have", side))),
                words::match_standing(game)
                    .or_else(|| Some(spoken::sentence(words::terms(&game.terms)))),
            ]),
        },
    };
    (plain, theme::MUTED)
}
