//! Whether this instance could take an entry.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{Json, extract::State};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Server, description};
use crate::refusal::Refusal;

/// The route has no rate limit, so a write that worked answers for this long.
const TIME_BETWEEN_WRITES: Duration = Duration::from_secs(1);

#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    /// Always `ok`.
    status: &'static str,
    version: &'static str,
}

/// Whether the server can read and write its database; it has no rate limit
#[utoipa::path(
    get,
    path = "/health",
    operation_id = "health",
    responses(
        (status = 200, description = "It can.", body = Health),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn check(State(server): State<Arc<Server>>) -> Result<Json<Health>, Refusal> {
    let database = &server.database;
    database.check_reading().await?;
    let mut checked = server.writing_checked.lock().await;
    if database.last_write_failed() || checked.is_none_or(|it| it.elapsed() > TIME_BETWEEN_WRITES) {
        *checked = None;
        database.check_writing().await?;
        *checked = Some(Instant::now());
    }
    Ok(Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") }))
}
