//! All of one player's entries and games.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{State, rejection::BytesRejection},
    http::StatusCode,
};
use tafl_daily::api::Profile;

use super::{Server, description};
use crate::{online::Seating, player::Player, refusal::Refusal};

/// Change the name on all your entries and games
#[utoipa::path(
    put,
    path = "/me",
    security(("token" = [])),
    request_body = Profile,
    responses(
        (status = 204, description = "Done."),
        (status = 400, response = description::Malformed),
        (status = 401, response = description::NoToken),
        (status = 413, response = description::TooLarge),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn rename(
    State(server): State<Arc<Server>>,
    player: Player,
    body: Result<Bytes, BytesRejection>,
) -> Result<StatusCode, Refusal> {
    let Profile { name } = serde_json::from_slice(&body?)?;
    server.database.rename(&player, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Delete all your entries and ratings, resign your games, and leave your seats empty
#[utoipa::path(
    delete,
    path = "/me",
    security(("token" = [])),
    responses(
        (status = 204, description = "Nothing is left of this token."),
        (status = 401, response = description::NoToken),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn forget(
    State(server): State<Arc<Server>>,
    player: Player,
) -> Result<StatusCode, Refusal> {
    server.database.forget(&player).await?;
    server.online.seat(Seating::Forget(player)).await?;
    Ok(StatusCode::NO_CONTENT)
}
