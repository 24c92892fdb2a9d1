//! The routes. Each handler's attribute describes it for `/openapi.json`.

mod dailies;
mod description;
mod games;
mod health;
mod lists;
mod me;
mod site;
mod transfers;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json, Router,
    extract::DefaultBodyLimit,
    http::{HeaderValue, Method, StatusCode, header},
    middleware::{from_fn, from_fn_with_state},
    routing::{get, post, put},
};
use chrono::{DateTime, Utc};
use serde_json::json;
use tokio::sync::Mutex;
use tower_http::cors::{AllowOrigin, CorsLayer};

use crate::{
    Database, caching,
    guards::{self, Rates},
    online::Online,
    options::{self, Options},
    refusal::Refusal,
    replays::Replays,
    sockets::Sockets,
};

pub type Clock = Arc<dyn Fn() -> DateTime<Utc> + Send + Sync>;

struct Server {
    database: Database,
    online: Arc<Online>,
    sockets: Arc<Sockets>,
    replays: Replays,
    now: Clock,
    /// When `/health` last wrote to the database.
    writing_checked: Mutex<Option<Instant>>,
}

/// Starts the tasks of online games, so it needs a runtime.
pub fn router(database: Database, options: &Options, now: Clock) -> Router {
    let api = Router::new()
        .route("/dailies/{date}", get(dailies::leaderboard))
        .route("/dailies/{date}/entries", post(dailies::enter))
        .route("/games", post(games::offer))
        .route("/games/{id}", get(games::game))
        .route("/games/{id}/join", post(games::join))
        .route("/games/{id}/moves", post(games::play))
        .route("/games/{id}/actions", post(games::act))
        .route("/games/{id}/socket", get(games::socket))
        .route("/pairings", post(games::pair))
        .route("/lobby", get(lists::lobby))
        .route("/ratings/{variant}", get(lists::ratings))
        .route("/transfers", post(transfers::make_code))
        .route("/transfers/claim", post(transfers::use_code))
        .route("/me/games", get(lists::my_games))
        .route("/me", put(me::rename).delete(me::forget))
        .route("/openapi.json", get(description::description))
        .layer(from_fn_with_state(Arc::new(Rates::new(options)), guards::limit_rate))
        .route("/health", get(health::check))
        .fallback(async || {
            Refusal::new(StatusCode::NOT_FOUND, "no-route", "there is no such route")
        })
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "no-route", "the route has no such method")
        })
        .layer(DefaultBodyLimit::max(options::MOST_BODY_BYTES))
        .layer(from_fn_with_state(Duration::from_millis(options.timeout_ms), guards::limit_time))
        .layer(cors(&options.allow_origin))
        .with_state(Arc::new(Server {
            online: Online::start(database.clone(), now.clone()),
            sockets: Sockets::new(options),
            database,
            replays: Replays::new(options.queue),
            now,
            writing_checked: Mutex::default(),
        }));
    let mut router = Router::new().nest("/api/v1", api);
    if let Some(site) = &options.site {
        // Tells the game that its leaderboard is where it came from.
        router = router
            .route("/server.json", get(Json(json!({ "url": "." }))))
            .fallback_service(site::files(site));
    }
    router.layer(from_fn(caching::label)).layer(from_fn(guards::log))
}

/// Any origin is safe, since a token is never a cookie and no page can borrow another's.
fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let is_open = origins.is_empty() || origins.iter().any(|origin| origin == "*");
    CorsLayer::new()
        .allow_origin(if is_open {
            AllowOrigin::any()
        } else {
            AllowOrigin::list(origins.to_vec())
        })
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .max_age(Duration::from_secs(7200))
}
