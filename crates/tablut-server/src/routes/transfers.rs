//! Carrying a token to a second device.

use std::sync::Arc;

use axum::{
    Json,
    body::Bytes,
    extract::{State, rejection::BytesRejection},
    http::{HeaderMap, StatusCode},
};
use tafl_daily::api::{Problem, Profile};
use tafl_online::api::{Transfer, TransferCode};

use super::{Server, description};
use crate::{
    online::transfers,
    player::{Player, bearer},
    refusal::Refusal,
};

/// Make a code that gives your token and name to another device
#[utoipa::path(
    post,
    path = "/transfers",
    security(("token" = [])),
    request_body = Profile,
    responses(
        (status = 201, description = "The code. Any earlier one no longer works.", body = TransferCode),
        (status = 400, response = description::Malformed),
        (status = 401, response = description::NoToken),
        (status = 413, response = description::TooLarge),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn make_code(
    State(server): State<Arc<Server>>,
    player: Player,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<(StatusCode, Json<TransferCode>), Refusal> {
    let Profile { name } = serde_json::from_slice(&body?)?;
    let transfer =
        Transfer { token: bearer(&headers).unwrap_or_default().to_owned(), name: name.to_string() };
    let code =
        transfers::store(&server.database, &player, &transfer, (server.now)().timestamp_millis())
            .await?;
    Ok((StatusCode::CREATED, Json(TransferCode { code })))
}

/// Use a code
#[utoipa::path(
    post,
    path = "/transfers/claim",
    request_body = TransferCode,
    responses(
        (status = 200, description = "The token and the name.", body = Transfer),
        (status = 404, description = "`no-code`.", body = Problem),
        (status = 400, response = description::Malformed),
        (status = 413, response = description::TooLarge),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn use_code(
    State(server): State<Arc<Server>>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Transfer>, Refusal> {
    let TransferCode { code } = serde_json::from_slice(&body?)?;
    let found = transfers::take(&server.database, &code, (server.now)().timestamp_millis()).await?;
    let message = "that code is wrong, used or more than ten minutes old";
    found.map(Json).ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, "no-code", message))
}
