//! Whether this instance could take an entry.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{Json, extract::State};
use serde_json::{Value, json};

use super::Server;
use crate::refusal::Refusal;

/// The route has no rate limit, so a write that worked answers for this long.
const TIME_BETWEEN_WRITES: Duration = Duration::from_secs(1);

pub(super) async fn check(State(server): State<Arc<Server>>) -> Result<Json<Value>, Refusal> {
    let database = &server.database;
    database.check_reading().await?;
    let mut checked = server.writing_checked.lock().await;
    if database.last_write_failed() || checked.is_none_or(|it| it.elapsed() > TIME_BETWEEN_WRITES) {
        *checked = None;
        database.check_writing().await?;
        *checked = Some(Instant::now());
    }
    Ok(Json(json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION") })))
}
