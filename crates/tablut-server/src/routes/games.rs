//! One game: offering it, joining it, playing it and watching it.

use std::sync::Arc;

use axum::{
    Extension, Json,
    body::Bytes,
    extract::{
        FromRequestParts, Path, Query, State, WebSocketUpgrade,
        rejection::{BytesRejection, QueryRejection},
        ws::rejection::WebSocketUpgradeRejection,
    },
    http::{StatusCode, request::Parts},
    response::Response,
};
use serde::Deserialize;
use tafl_daily::api::Problem;
use tafl_online::{
    SideChoice, Terms,
    api::{GameView, Introduction, Message, NewAction, NewGame, NewMove},
};

use super::{Server, description};
use crate::{
    guards::Address,
    online::{self, Change, Seating, socket::MOST_MESSAGE_BYTES},
    player::Player,
    refusal::Refusal,
};

type Body = Result<Bytes, BytesRejection>;
type Answer = Result<Json<GameView>, Refusal>;

pub(super) struct GameId(String);

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let path = Path::<String>::from_request_parts(parts, state).await.ok();
        path.filter(|id| online::is_id(id)).map(|id| Self(id.0)).ok_or_else(Refusal::no_game)
    }
}

async fn seat(server: &Server, player: &Player, seating: Seating) -> Answer {
    let update = server.online.seat(seating).await?.ok_or_else(Refusal::no_game)?;
    Ok(Json(server.online.view(&update.record, Some(player)).await))
}

async fn change(server: &Server, id: &str, player: &Player, change: Change) -> Answer {
    let update = server.online.change(id, &player.hash, change).await?;
    Ok(Json(server.online.view(&update.record, Some(player)).await))
}

/// Offer a game
#[utoipa::path(
    post,
    path = "/games",
    security(("token" = [])),
    request_body = NewGame,
    responses(
        (status = 201, description = "The offer. Whoever knows its id can join or watch.", body = GameView),
        (status = 409, description = "`too-many-offers` or `too-many-games`.", body = Problem),
        (status = 422, description = "`bad-terms`.", body = Problem),
        (status = 400, response = description::Malformed),
        (status = 401, response = description::NoToken),
        (status = 413, response = description::TooLarge),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn offer(
    State(server): State<Arc<Server>>,
    player: Player,
    body: Body,
) -> Result<(StatusCode, Json<GameView>), Refusal> {
    let NewGame { terms, player: name } = serde_json::from_slice(&body?)?;
    terms.check()?;
    let seating = Seating::Offer(player.clone(), name, terms.without_public_name());
    Ok((StatusCode::CREATED, seat(&server, &player, seating).await?))
}

/// Take the oldest public offer on the same terms, or else make one; sides are drawn by lot
#[utoipa::path(
    post,
    path = "/pairings",
    security(("token" = [])),
    request_body = NewGame,
    responses(
        (status = 200, description = "The game, or your open offer.", body = GameView),
        (status = 409, description = "`too-many-offers` or `too-many-games`.", body = Problem),
        (status = 422, description = "`bad-terms`.", body = Problem),
        (status = 400, response = description::Malformed),
        (status = 401, response = description::NoToken),
        (status = 413, response = description::TooLarge),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn pair(State(server): State<Arc<Server>>, player: Player, body: Body) -> Answer {
    let NewGame { terms, player: name } = serde_json::from_slice(&body?)?;
    terms.check()?;
    let terms = Terms { public: true, side: SideChoice::Random, ..terms }.without_public_name();
    seat(&server, &player, Seating::Pair(player.clone(), name, terms)).await
}

/// Take the free seat
#[utoipa::path(
    post,
    path = "/games/{id}/join",
    params(("id" = String, Path)),
    security(("token" = [])),
    request_body = Introduction,
    responses(
        (status = 200, description = "The game. Nothing changes if you had a seat.", body = GameView),
        (status = 409, description = "`seats-taken`, `game-over` or `too-many-games`.", body = Problem),
        (status = 422, description = "`bad-terms`.", body = Problem),
        (status = 400, response = description::Malformed),
        (status = 401, response = description::NoToken),
        (status = 404, response = description::NoGame),
        (status = 413, response = description::TooLarge),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn join(
    State(server): State<Arc<Server>>,
    player: Player,
    GameId(id): GameId,
    body: Body,
) -> Answer {
    let name: Introduction = serde_json::from_slice(&body?)?;
    seat(&server, &player, Seating::Join(player.clone(), name, id)).await
}

/// Make a move
#[utoipa::path(
    post,
    path = "/games/{id}/moves",
    params(("id" = String, Path)),
    security(("token" = [])),
    request_body = NewMove,
    responses(
        (status = 200, description = "The move is stored. The same move for the same ply again changes nothing.", body = GameView),
        (status = 409, description = "`not-started`, `game-over`, `not-your-turn`, `wrong-ply` or `taken-back`.", body = Problem),
        (status = 422, description = "`illegal-move`.", body = Problem),
        (status = 400, response = description::Malformed),
        (status = 401, response = description::NoToken),
        (status = 403, response = description::NotAPlayer),
        (status = 404, response = description::NoGame),
        (status = 413, response = description::TooLarge),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn play(
    State(server): State<Arc<Server>>,
    player: Player,
    GameId(id): GameId,
    body: Body,
) -> Answer {
    let new: NewMove = serde_json::from_slice(&body?)?;
    change(&server, &id, &player, Change::Move(new)).await
}

/// Resign, abort, claim, offer, accept, decline or say a phrase
#[utoipa::path(
    post,
    path = "/games/{id}/actions",
    params(("id" = String, Path)),
    security(("token" = [])),
    request_body = NewAction,
    responses(
        (status = 200, description = "Done.", body = GameView),
        (status = 409, description = "`not-allowed` or `taken-back`.", body = Problem),
        (status = 400, response = description::Malformed),
        (status = 401, response = description::NoToken),
        (status = 403, response = description::NotAPlayer),
        (status = 404, response = description::NoGame),
        (status = 413, response = description::TooLarge),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn act(
    State(server): State<Arc<Server>>,
    player: Player,
    GameId(id): GameId,
    body: Body,
) -> Answer {
    let new: NewAction = serde_json::from_slice(&body?)?;
    change(&server, &id, &player, Change::Act(new)).await
}

/// A game as it stands
#[utoipa::path(
    get,
    path = "/games/{id}",
    params(("id" = String, Path)),
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The game.", body = GameView),
        (status = 401, response = description::NoToken),
        (status = 404, response = description::NoGame),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn game(
    State(server): State<Arc<Server>>,
    player: Option<Player>,
    GameId(id): GameId,
) -> Answer {
    Ok(Json(server.online.view(&server.online.find(&id).await?, player.as_ref()).await))
}

#[derive(Deserialize)]
pub(super) struct Start {
    from: Option<u32>,
}

/// A WebSocket that takes a `Command` and sends a `Message`, each as JSON text
#[utoipa::path(
    get,
    path = "/games/{id}/socket",
    params(("id" = String, Path), ("from" = Option<u32>, Query, description = "The number of the first event to send again.")),
    security((), ("token" = [])),
    responses(
        (status = 101, description = "The events from `from` on, then the whole game, and then each new event.", body = Message),
        (status = 400, response = description::Malformed),
        (status = 401, response = description::NoToken),
        (status = 404, response = description::NoGame),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn socket(
    State(server): State<Arc<Server>>,
    (player, Extension(address)): (Option<Player>, Extension<Address>),
    GameId(id): GameId,
    start: Result<Query<Start>, QueryRejection>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    server.online.find(&id).await?;
    let (from, upgrade) = (start?.from, upgrade.map_err(Refusal::malformed)?);
    let permit = server.sockets.admit(address)?;
    // The usual buffers are of 128 KiB each.
    let upgrade = upgrade.read_buffer_size(256).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MOST_MESSAGE_BYTES).max_frame_size(MOST_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |socket| async move {
        online::socket::serve(&server.online, socket, &id, player, from).await;
        drop(permit);
    }))
}
