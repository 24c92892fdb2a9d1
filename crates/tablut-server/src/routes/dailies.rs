//! One day's entries.

use std::sync::Arc;

use axum::{
    Json,
    body::Bytes,
    extract::{
        Path, State,
        rejection::{BytesRejection, PathRejection},
    },
    http::StatusCode,
};
use chrono::{DateTime, Utc};
use tafl_daily::{
    Daily,
    api::{Entry, Leaderboard, Problem, Submission},
};

use super::{Server, description};
use crate::{
    database::Stored,
    player::Player,
    refusal::Refusal,
    standings::{Standings, stored_result},
};

type Date = Result<Path<String>, PathRejection>;

fn begun_daily(date: Date, now: DateTime<Utc>) -> Result<Daily, Refusal> {
    let daily: Daily = date?.parse()?;
    if daily.date() > now.date_naive() {
        let message = format!("that day has not begun; today is {} in UTC", now.date_naive());
        return Err(Refusal::unacceptable("future-day", message));
    }
    Ok(daily)
}

/// A day's top 100, its spread of scores and, with a token, your own entry
#[utoipa::path(
    get,
    path = "/dailies/{date}",
    params(("date" = String, Path, format = Date, description = "The Daily's date in UTC, from 2026-12-01.")),
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The leaderboard.", body = Leaderboard),
        (status = 422, description = "`future-day`.", body = Problem),
        (status = 401, response = description::NoToken),
        (status = 404, response = description::NoDaily),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn leaderboard(
    State(server): State<Arc<Server>>,
    date: Date,
    player: Option<Player>,
) -> Result<Json<Leaderboard>, Refusal> {
    let (database, now) = (&server.database, (server.now)());
    let daily = begun_daily(date, now)?;
    let top = database.top(daily).await?;
    let own = match player {
        Some(player) => database.entry(daily, &player).await?,
        None => None,
    };
    // Read last, so that it counts every entry above.
    let standings = Standings::read(database, daily, now >= daily.closes()).await?;
    Ok(Json(standings.leaderboard(top, own)))
}

/// Enter a finished game
#[utoipa::path(
    post,
    path = "/dailies/{date}/entries",
    params(("date" = String, Path, format = Date, description = "The Daily's date in UTC, from 2026-12-01.")),
    security(("token" = [])),
    request_body = Submission,
    responses(
        (status = 200, description = "This game had been entered before, and nothing has changed.", body = Entry),
        (status = 201, description = "The entry is stored.", body = Entry),
        (status = 409, description = "`second-entry`: this token has entered another game for the day.", body = Problem),
        (status = 422, body = Problem, description =
            "`illegal-game`, `unfinished-game`, `wrong-reply`, `wrong-generation`, `future-day` or `closed-day`."),
        (status = 400, response = description::Malformed),
        (status = 401, response = description::NoToken),
        (status = 404, response = description::NoDaily),
        (status = 413, response = description::TooLarge),
        (status = 429, response = description::RateLimited),
        (status = 503, response = description::Unavailable),
    ),
)]
pub(super) async fn enter(
    State(server): State<Arc<Server>>,
    date: Date,
    player: Player,
    body: Result<Bytes, BytesRejection>,
) -> Result<(StatusCode, Json<Entry>), Refusal> {
    // The checks go from the cheapest to the most costly.
    let Submission { generation, name, moves, resigned } = serde_json::from_slice(&body?)?;
    // Asked once the body is here, so that a slow one cannot wait for the day's moves to be shown.
    let (database, now) = (&server.database, (server.now)());
    let daily = begun_daily(date, now)?;
    if generation != daily.generation() {
        let message = format!(
            "that day's opponent is of generation {}, not {generation}; update the game",
            daily.generation()
        );
        return Err(Refusal::unacceptable("wrong-generation", message));
    }
    let finished = daily.finished(&moves, resigned)?;
    let offered = Stored {
        id: player.entry_id(daily),
        name: name.to_string(),
        score: finished.score.points(),
        result: stored_result(finished.score.into()),
        moves: moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        resigned,
        hidden: false,
    };

    let closed = now >= daily.closes();
    let mut earlier = database.entry(daily, &player).await?;
    if earlier.is_none() {
        if closed {
            return Err(Refusal::unacceptable(
                "closed-day",
                format!("that day closed at {}", daily.closes()),
            ));
        }
        server.replays.check(daily, finished.game.position().clone()).await?;
        if !database.add(daily, &player, &offered, now.timestamp_millis()).await? {
            let other = database.entry(daily, &player).await?;
            earlier =
                Some(other.ok_or_else(|| {
                    Refusal::unavailable("busy", "the entry was changed meanwhile")
                })?);
        }
    }
    let (status, stored) = match earlier {
        None => (StatusCode::CREATED, offered),
        Some(earlier) if (&earlier.moves, earlier.resigned) == (&offered.moves, resigned) => {
            (StatusCode::OK, earlier)
        }
        Some(_) => {
            return Err(Refusal::new(
                StatusCode::CONFLICT,
                "second-entry",
                "you have already entered another game for that day",
            ));
        }
    };
    Ok((status, Json(Standings::read(database, daily, closed).await?.entry(stored))))
}
