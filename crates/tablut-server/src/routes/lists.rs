//! Lists of games and of players.

use std::sync::Arc;

use axum::{
    Json,
    extract::{
        Path, Query, State,
        rejection::{PathRejection, QueryRejection},
    },
    http::StatusCode,
};
use serde::Deserialize;
use tafl_daily::api::Problem;
use tafl_online::api::{GameView, Lobby, MyGames, RatingTable, Status};
use tafl_rules::Variant;

use super::{Server, description};
use crate::{
    online::{self, Record, games},
    player::Player,
    refusal::Refusal,
};

async fn views(server: &Server, records: Vec<Record>, player: Option<&Player>) -> Vec<GameView> {
    let mut views = Vec::new();
    for record in records {
        views.push(server.online.view(&record, player).await);
    }
    views
}

/// The newest 50 public offers, and the newest 50 public games under way
#[utoipa::path(
    get,
    path = "/lobby",
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The lobby.", body = Lobby),
        (status = 401, response = description::NoToken),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn lobby(
    State(server): State<Arc<Server>>,
    player: Option<Player>,
) -> Result<Json<Lobby>, Refusal> {
    let (mut sql, player) = (server.database.sql().await, player.as_ref());
    Ok(Json(Lobby {
        offers: views(&server, games::public(&mut sql, "open").await?, player).await,
        playing: views(&server, games::public(&mut sql, "playing").await?, player).await,
    }))
}

#[derive(Deserialize)]
pub(super) struct Since {
    ended_after: Option<i64>,
}

/// Your offers and games
#[utoipa::path(
    get,
    path = "/me/games",
    params(("ended_after" = Option<i64>, Query, description = "Also list the first 50 games whose `ended_ms` is later.")),
    security(("token" = [])),
    responses(
        (status = 200, description = "Your games.", body = MyGames),
        (status = 400, response = description::Malformed),
        (status = 401, response = description::NoToken),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn my_games(
    State(server): State<Arc<Server>>,
    player: Player,
    since: Result<Query<Since>, QueryRejection>,
) -> Result<Json<MyGames>, Refusal> {
    let (after, mut sql) = (since?.ended_after.unwrap_or(i64::MAX), server.database.sql().await);
    let mut current =
        views(&server, games::current(&mut sql, &player.hash).await?, Some(&player)).await;
    current.sort_by_key(|game| {
        let left = game.player(game.to_move).and_then(|player| player.time_left_ms);
        (
            !game.is_your_turn(),
            game.status == Status::Open,
            left.unwrap_or(i64::MAX),
            game.created_ms,
        )
    });
    let ended =
        views(&server, games::ended_after(&mut sql, &player.hash, after).await?, Some(&player))
            .await;
    let your_turn = current.iter().filter(|game| game.is_your_turn()).count();
    Ok(Json(MyGames { current, your_turn, ended }))
}

/// The top 100 established players of a built-in game and, with a token, your own rating
#[utoipa::path(
    get,
    path = "/ratings/{variant}",
    params(("variant" = String, Path, description = "Such as `tablut`.")),
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The table.", body = RatingTable),
        (status = 404, description = "`no-variant`.", body = Problem),
        (status = 401, response = description::NoToken),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn ratings(
    State(server): State<Arc<Server>>,
    player: Option<Player>,
    variant: Result<Path<String>, PathRejection>,
) -> Result<Json<RatingTable>, Refusal> {
    let unknown =
        || Refusal::new(StatusCode::NOT_FOUND, "no-variant", "no built-in game has that id");
    let variant = variant.ok().and_then(|id| Variant::by_id(&id)).ok_or_else(unknown)?;
    let (mut sql, hash) = (server.database.sql().await, player.as_ref().map(|it| it.hash.as_str()));
    Ok(Json(online::rating_table(&mut sql, variant.id(), hash).await?))
}
