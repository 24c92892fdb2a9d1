//! The tables of games and events. Many rows go in one statement, as a JSON array.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;
use tafl_online::{
    BySide, Millis, Terms,
    api::{Message, Status},
};
use tafl_rules::Side;

use super::record::{Profile, Record, Update};
use crate::database::{Param, Sql, params};

/// The most games in a list.
pub const LISTED: i64 = 50;

macro_rules! select {
    ($($rest:literal),*) => { concat!(
        "SELECT g.id, g.state, g.created_ms, g.ended_ms,
            a.hash, a.id, CASE WHEN a.hidden = 0 THEN a.name END, a.bot,
            d.hash, d.id, CASE WHEN d.hidden = 0 THEN d.name END, d.bot
         FROM games g LEFT JOIN players a ON a.hash = g.attackers LEFT JOIN players d ON d.hash = g.defenders
         WHERE ", $($rest),*
    ) };
}

/// A statement for each engine, around a table of the elements of the JSON array `$1`.
macro_rules! with_array {
    ($before:literal, $after:literal) => {
        [
            concat!($before, " json_each($1) ", $after),
            concat!($before, " jsonb_array_elements($1::jsonb) ", $after),
        ]
    };
}

type Text = Option<String>;
type Row = (
    String,
    String,
    i64,
    Option<i64>,
    Text,
    Text,
    Text,
    Option<i64>,
    Text,
    Text,
    Text,
    Option<i64>,
);

pub fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has only strings as keys")
}

pub fn decode<T: DeserializeOwned>(text: &str) -> sqlx::Result<T> {
    serde_json::from_str(text).map_err(|error| sqlx::Error::Decode(error.into()))
}

/// A damaged row is left out, so that it cannot stop the games that are read with it.
async fn records(
    sql: &mut Sql,
    select: &'static str,
    params: &[Param<'_>],
) -> sqlx::Result<Vec<Record>> {
    let profile = |hash: Text, id: Text, name, bot: Option<i64>| {
        Some(Profile { hash: hash?, id: id?, name, is_bot: bot? != 0 })
    };
    let record = |row: Row| {
        let game = decode(&row.1).inspect_err(|error| tracing::error!(%error, "a game is damaged"));
        let (attackers, defenders) =
            (profile(row.4, row.5, row.6, row.7), profile(row.8, row.9, row.10, row.11));
        let players = BySide { attackers, defenders };
        Some(Record { id: row.0, game: game.ok()?, players, created_ms: row.2, ended_ms: row.3 })
    };
    Ok(sql.rows(select, params).await?.into_iter().filter_map(record).collect())
}

pub async fn by_ids(sql: &mut Sql, ids: &[&str]) -> sqlx::Result<Vec<Record>> {
    let select = sql.dialect([
        select!("g.id IN (SELECT value FROM json_each($1))"),
        select!("g.id = ANY(ARRAY(SELECT jsonb_array_elements_text($1::jsonb)))"),
    ]);
    records(sql, select, params![&encode(&ids)]).await
}

/// As [`by_ids`], and nobody else can change them until the transaction ends.
pub async fn lock(sql: &mut Sql, ids: &[&str]) -> sqlx::Result<Vec<Record>> {
    // In a statement of its own, since a join that waits for a lock would miss a player who has just sat down.
    if sql.is_postgres() {
        let lock =
            "SELECT 1 FROM games WHERE id = ANY(ARRAY(SELECT jsonb_array_elements_text($1::jsonb)))
             ORDER BY id FOR UPDATE";
        sql.run(lock, params![&encode(&ids)]).await?;
    }
    by_ids(sql, ids).await
}

/// The newest public games with this status.
pub async fn public(sql: &mut Sql, status: &str) -> sqlx::Result<Vec<Record>> {
    let select = select!(
        "status = $1 AND pool IS NOT NULL AND ended_ms IS NULL ORDER BY created_ms DESC LIMIT $2"
    );
    records(sql, select, params![status, LISTED]).await
}

/// The oldest public offers on these very terms.
pub async fn offers_on(sql: &mut Sql, terms: &Terms) -> sqlx::Result<Vec<Record>> {
    let select = select!(
        "status = 'open' AND pool IS NOT NULL AND ended_ms IS NULL AND pool = $1 ORDER BY created_ms LIMIT $2"
    );
    records(sql, select, params![&encode(terms), LISTED]).await
}

/// A player's offers and games under way.
pub async fn current(sql: &mut Sql, hash: &str) -> sqlx::Result<Vec<Record>> {
    let select =
        select!("(attackers = $1 AND ended_ms IS NULL) OR (defenders = $1 AND ended_ms IS NULL)");
    records(sql, select, params![hash]).await
}

pub async fn ended_after(sql: &mut Sql, hash: &str, after: Millis) -> sqlx::Result<Vec<Record>> {
    let select = select!(
        "((attackers = $1 AND ended_ms > $2) OR (defenders = $1 AND ended_ms > $2)) ",
        "AND status = 'ended' ORDER BY ended_ms LIMIT $3"
    );
    records(sql, select, params![hash, after, LISTED]).await
}

/// Those of the games, each given with an event's number, that have later events.
pub async fn newer(sql: &mut Sql, known: &[(String, u32)]) -> sqlx::Result<Vec<(String,)>> {
    let select = sql.dialect(with_array!(
        "SELECT value ->> 0 FROM",
        "WHERE (SELECT number FROM games WHERE games.id = value ->> 0) > CAST(value ->> 1 AS BIGINT)"
    ));
    sql.rows(select, params![&encode(&known)]).await
}

/// The events after each game's number, in order.
pub async fn events_after(
    sql: &mut Sql,
    known: &[(String, u32)],
) -> sqlx::Result<Vec<(String, Message)>> {
    let select = sql.dialect(with_array!(
        "SELECT game, message FROM",
        "CROSS JOIN events WHERE game = value ->> 0 AND number > CAST(value ->> 1 AS BIGINT) ORDER BY number"
    ));
    let rows: Vec<(String, String)> = sql.rows(select, params![&encode(&known)]).await?;
    rows.into_iter().map(|(id, message)| Ok((id, decode(&message)?))).collect()
}

/// A game that closes loses its events, and goes altogether if it was aborted or has no player left.
pub async fn save(sql: &mut Sql, updates: &[&Update]) -> sqlx::Result<()> {
    let (mut games, mut events) = (Vec::new(), Vec::new());
    for Update { record, events: new } in updates {
        let Record { id, game, created_ms, ended_ms, .. } = record;
        let [attackers, defenders] =
            [Side::Attackers, Side::Defenders].map(|side| record.hash(side));
        let pool = game.terms().public.then(|| encode(game.terms()));
        let (status, deadline, number) = (game.status(), game.deadline(), game.number());
        if game.is_closed() && (status == Status::Aborted || attackers.or(defenders).is_none()) {
            sql.run("DELETE FROM events WHERE game = $1", params![id]).await?;
            sql.run("DELETE FROM games WHERE id = $1", params![id]).await?;
            continue;
        }
        games.push(json!([
            id,
            attackers,
            defenders,
            status,
            pool,
            created_ms,
            ended_ms,
            deadline,
            number,
            encode(game)
        ]));
        if game.is_closed() {
            sql.run("DELETE FROM events WHERE game = $1", params![id]).await?;
        } else {
            events.extend(new.iter().map(|event| json!([id, event.number, encode(event)])));
        }
    }
    let upsert = sql.dialect(with_array!(
        "INSERT INTO games (id, attackers, defenders, status, pool, created_ms, ended_ms, deadline_ms, number, state)
         SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, CAST(value ->> 5 AS BIGINT),
            CAST(value ->> 6 AS BIGINT), CAST(value ->> 7 AS BIGINT), CAST(value ->> 8 AS BIGINT), value ->> 9 FROM",
        "WHERE true ON CONFLICT (id) DO UPDATE SET attackers = excluded.attackers, defenders = excluded.defenders,
            status = excluded.status, ended_ms = excluded.ended_ms, deadline_ms = excluded.deadline_ms,
            number = excluded.number, state = excluded.state"
    ));
    sql.run(upsert, params![&encode(&games)]).await?;
    let insert = sql.dialect(with_array!(
        "INSERT INTO events SELECT value ->> 0, CAST(value ->> 1 AS BIGINT), value ->> 2 FROM",
        ""
    ));
    sql.run(insert, params![&encode(&events)]).await.map(drop)
}
