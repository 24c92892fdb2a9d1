//! All of one player's entries.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{State, rejection::BytesRejection},
    http::StatusCode,
};
use tafl_daily::api::Profile;

use super::Server;
use crate::{player::Player, refusal::Refusal};

pub(super) async fn rename(
    State(server): State<Arc<Server>>,
    player: Player,
    body: Result<Bytes, BytesRejection>,
) -> Result<StatusCode, Refusal> {
    let Profile { name } = serde_json::from_slice(&body?)?;
    server.database.rename(&player, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn forget(
    State(server): State<Arc<Server>>,
    player: Player,
) -> Result<StatusCode, Refusal> {
    server.database.forget(&player).await?;
    Ok(StatusCode::NO_CONTENT)
}
