//! The table of ratings.

use tafl_online::{
    BySide, Rating,
    api::{RatedPlayer, RatingTable},
};
use tafl_rules::Side;

use super::{
    games::{decode, encode},
    record::Record,
};
use crate::database::{Lock, Sql, params};

const TOP: i64 = 100;

async fn read(sql: &mut Sql, record: &Record, side: Side) -> sqlx::Result<Rating> {
    let (hash, variant) = (record.hash(side).unwrap_or_default(), record.game.terms().variant.id());
    let select = "SELECT state FROM ratings WHERE player = $1 AND variant = $2";
    let found: Option<(String,)> = sql.rows(select, params![hash, variant]).await?.pop();
    found.map_or(Ok(Rating::default()), |(state,)| decode(&state))
}

async fn advantage(sql: &mut Sql, variant: &str) -> sqlx::Result<f64> {
    let select = "SELECT millipoints FROM advantages WHERE variant = $1";
    let found: Option<(i64,)> = sql.rows(select, params![variant]).await?.pop();
    Ok(found.map_or(0.0, |(millipoints,)| millipoints as f64 / 1000.0))
}

/// Writes the players' present ratings into a rated game.
pub async fn show(sql: &mut Sql, record: &mut Record) -> sqlx::Result<()> {
    for side in Side::ALL {
        if record.game.terms().rated && record.players[side].is_some() {
            let rating = read(sql, record, side).await?;
            record.game.set_rating(side, Some(rating), None);
        }
    }
    Ok(())
}

/// For a rated game that has just ended.
pub async fn update(sql: &mut Sql, record: &mut Record) -> sqlx::Result<()> {
    sql.lock(Lock::Ratings).await?;
    let variant = record.game.terms().variant.id();
    let before = BySide {
        attackers: read(sql, record, Side::Attackers).await?,
        defenders: read(sql, record, Side::Defenders).await?,
    };
    let (mut after, mut advantage) = (before, advantage(sql, variant).await?);
    tafl_online::rate(&mut after, &mut advantage, record.game.winner());
    let upsert = "INSERT INTO advantages VALUES ($1, $2)
         ON CONFLICT (variant) DO UPDATE SET millipoints = excluded.millipoints";
    sql.run(upsert, params![variant, (1000.0 * advantage).round() as i64]).await?;
    for side in Side::ALL {
        let (rating, Some(hash)) = (after[side], record.hash(side)) else { continue };
        let (points, provisional) =
            (i64::from(rating.points()), i64::from(rating.is_provisional()));
        let upsert = "INSERT INTO ratings VALUES ($1, $2, $3, $4, 1, $5) ON CONFLICT (player, variant) DO UPDATE
             SET points = excluded.points, provisional = excluded.provisional, games = ratings.games + 1,
                state = excluded.state";
        sql.run(upsert, params![hash, variant, points, provisional, &encode(&rating)]).await?;
        let change = rating.points() - before[side].points();
        record.game.set_rating(side, Some(before[side]), Some(change));
    }
    Ok(())
}

pub async fn table(sql: &mut Sql, variant: &str, hash: Option<&str>) -> sqlx::Result<RatingTable> {
    macro_rules! select {
        ($rest:literal) => {
            concat!(
                "SELECT id, CASE WHEN hidden = 0 THEN name END, points, provisional, games
                 FROM ratings JOIN players ON hash = player WHERE variant = $1 AND ",
                $rest
            )
        };
    }
    let player = |(id, name, points, provisional, games): (_, _, i64, i64, i64)| RatedPlayer {
        id,
        name,
        rating: points as i32,
        provisional: provisional != 0,
        games: games as u32,
    };
    let top = select!("provisional = 0 ORDER BY points DESC LIMIT $2");
    let own = params![variant, hash.unwrap_or_default()];
    Ok(RatingTable {
        top: sql.rows(top, params![variant, TOP]).await?.into_iter().map(player).collect(),
        you: sql.rows(select!("player = $2"), own).await?.pop().map(player),
        attackers_advantage: advantage(sql, variant).await?.round() as i32,
    })
}
