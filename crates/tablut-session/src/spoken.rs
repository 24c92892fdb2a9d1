//! The state of a session, in whole sentences for a screen reader.

use tablut_text::{list, sentences, t, terms};
use tafl_online::api::Status;
use tafl_rules::{Capture, Piece, Position, Square};

use crate::{GameEvent, Session, text};

pub fn event(event: GameEvent, session: &Session) -> String {
    let shown = session.shown();
    let opening = match event {
        GameEvent::Moved => last_move(shown),
        GameEvent::Premoved => return t!("premove-set", move = session.premove()),
        GameEvent::Annotated => return String::new(),
        GameEvent::Undone => Some(t!("spoken-undo")),
        GameEvent::Resigned | GameEvent::ActivityBegan | GameEvent::Edited => None,
        GameEvent::Started => Some(sentences([t!("spoken-new-game"), players(session)])),
        GameEvent::Opened => Some(sentences([t!("spoken-opened"), introduction(session)])),
        GameEvent::SteppedForward | GameEvent::Browsed => {
            last_move(shown).or_else(|| Some(t!("spoken-start")))
        }
    };
    // An activity's panel says how things stand.
    sentences([opening, (session.is_game() && is_started(session)).then(|| status(session))])
}

/// Every piece, and how the game stands.
pub fn position(session: &Session) -> String {
    let group = |piece: Piece| {
        let found = session.board().pieces().filter(|&(_, other)| other == piece);
        Some(t!("spoken-pieces", piece, squares = squares(found.map(|(square, _)| square))))
    };
    sentences([
        session.is_game().then(|| introduction(session)),
        group(Piece::King),
        group(Piece::Defender),
        group(Piece::Attacker),
        last_move(session.shown()).map(|last| t!("spoken-last-move", move = last)),
        session.draft().is_none().then(|| status(session)),
    ])
}

/// What stands on a square.
pub fn square(session: &Session, square: Square) -> String {
    let place = match session.shown().variant() {
        variant if variant.is_throne(square) => "throne",
        variant if variant.is_corner(square) => "corner",
        variant if variant.is_camp(square) => "camp",
        _ => "other",
    };
    t!("spoken-square", square, place, piece = session.board().piece_at(square))
}

/// What stands on a square, and where it can go.
pub fn destinations(session: &Session, from: Square) -> String {
    let mut found: Vec<_> =
        session.shown().destinations(from).filter(|_| session.draft().is_none()).collect();
    found.sort();
    let moves = (!found.is_empty()).then(|| t!("spoken-destinations", squares = squares(found)));
    sentences([Some(square(session, from)), moves])
}

/// The panel of an online game tells of an offer, and of a game that was called off.
fn is_started(session: &Session) -> bool {
    session.online().is_none_or(|game| matches!(game.status, Status::Playing | Status::Ended))
}

fn introduction(session: &Session) -> String {
    sentences([players(session), sentence(text::move_number(session.shown()))])
}

fn players(session: &Session) -> String {
    let (game, step) = (text::game_name(session.on_board()), session.matchup().step);
    match session.only_player() {
        side if session.online().is_some() => t!("spoken-online", game, side),
        Some(side) => t!("spoken-against-computer", game, side, level = terms::step(step)),
        None => t!("spoken-two-players", game),
    }
}

fn last_move(position: &Position) -> Option<String> {
    let ply = position.last_ply()?;
    let (piece, side, from, to) = (ply.piece, ply.piece.side(), ply.mv.from, ply.mv.to);
    let capture = |it: &Capture| t!("spoken-capture", piece = it.piece, square = it.square);
    Some(match ply.captures {
        [] => t!("spoken-move", side, piece, from, to),
        all => t!(
            "spoken-move-with-captures",
            side,
            piece,
            from,
            to,
            captures = list(all.iter().map(capture))
        ),
    })
}

fn status(session: &Session) -> String {
    let shown = session.shown();
    if session.is_looking_back() {
        return t!("spoken-looking-back", shown = shown.plies(), all = session.present().plies());
    }
    if let Some(outcome) = shown.outcome().filter(|_| !session.is_game()) {
        return terms::ending(outcome.into(), shown.variant());
    }
    if let Some(result) = session.result().filter(|_| session.is_game()) {
        let lines = [text::verdict(session, result)].into_iter().chain(text::scores(session, true));
        return sentences(
            [terms::ending(result, shown.variant())].into_iter().chain(lines.map(sentence)),
        );
    }
    let roads = shown.call().map(|_| t!("spoken-roads", squares = squares(shown.roads())));
    sentences([text::warning(shown), roads, Some(sentence(text::whose_turn(session)))])
}

/// Makes a sentence of a heading such as "Your move".
pub fn sentence(heading: String) -> String {
    t!("spoken-heading", heading)
}

fn squares(squares: impl IntoIterator<Item = Square>) -> String {
    Some(list(squares)).filter(|names| !names.is_empty()).unwrap_or_else(|| t!("spoken-no-squares"))
}
