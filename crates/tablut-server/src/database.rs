//! The entries, in SQLite or PostgreSQL. Each change is one statement, and is on disk before it is
//! acknowledged, so any number of servers can share one database.

use std::{error::Error, time::Duration};

use sqlx::{
    AnyPool, ConnectOptions, Executor, Row, SqlSafeStr,
    any::{AnyPoolOptions, AnyRow},
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    sqlite::SqliteConnectOptions,
};
use tafl_daily::{Daily, Name, api};

use crate::player::Player;

/// A released migration is never edited: a database remembers each one's checksum.
const SQLITE_MIGRATIONS: &[&str] = &[include_str!("../migrations/sqlite/1_entries.sql")];
const POSTGRES_MIGRATIONS: &[&str] = &[include_str!("../migrations/postgres/1_entries.sql")];
const SQLITE_SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
const CONNECTIONS: u32 = 8;
const TIME_TO_CONNECT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Database {
    pool: AnyPool,
    is_sqlite: bool,
}

pub struct Stored {
    pub id: String,
    pub name: String,
    pub score: u32,
    pub result: String,
    /// With a space between each two.
    pub moves: String,
    pub resigned: bool,
    pub hidden: bool,
}

impl Stored {
    fn read(row: AnyRow) -> sqlx::Result<Self> {
        let number = |column| row.try_get::<i64, _>(column);
        Ok(Self {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            score: number("score")? as u32,
            result: row.try_get("result")?,
            moves: row.try_get("moves")?,
            resigned: number("resigned")? != 0,
            hidden: number("hidden")? != 0,
        })
    }
}

fn day(daily: Daily) -> i64 {
    daily.number().into()
}

impl Database {
    /// Takes a file's path or a `postgres://` URL, and brings the tables up to date.
    pub async fn open(place: &str, create: bool) -> Result<Self, Box<dyn Error + Send + Sync>> {
        sqlx::any::install_default_drivers();
        let is_sqlite =
            !["postgres://", "postgresql://"].iter().any(|start| place.starts_with(start));
        if is_sqlite && place.contains("://") {
            return Err("it is neither a file nor a postgres:// URL".into());
        }
        let options =
            AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(TIME_TO_CONNECT);
        let pool = if is_sqlite {
            let url = SqliteConnectOptions::new()
                .filename(std::path::absolute(place)?)
                .create_if_missing(create)
                .to_url_lossy();
            let options = options.after_connect(|connection, _| {
                Box::pin(async { connection.execute(SQLITE_SETTINGS).await.map(drop) })
            });
            options.connect(url.as_str()).await?
        } else {
            options.connect(place).await?
        };
        let scripts = if is_sqlite { SQLITE_MIGRATIONS } else { POSTGRES_MIGRATIONS };
        let migration = |(version, script): (i64, &&'static str)| {
            Migration::new(version, "".into(), MigrationType::Simple, script.into_sql_str(), false)
        };
        Migrator::with_migrations((1..).zip(scripts).map(migration).collect())
            .run(&pool)
            .await
            .map_err(|error| match error {
                MigrateError::VersionMissing(_) => {
                    "it comes from a newer version of the server".to_owned()
                }
                other => other.to_string(),
            })?;
        Ok(Self { pool, is_sqlite })
    }

    pub async fn close(self) {
        self.pool.close().await;
    }

    /// Whether there is such an entry.
    pub async fn set_hidden(&self, id: &str, hidden: bool) -> sqlx::Result<bool> {
        let update = sqlx::query("UPDATE entries SET hidden = $1 WHERE id = $2")
            .bind(i64::from(hidden))
            .bind(id);
        Ok(update.execute(&self.pool).await?.rows_affected() > 0)
    }

    pub async fn back_up(&self, file: &str) -> Result<(), Box<dyn Error>> {
        if !self.is_sqlite {
            return Err("back up PostgreSQL with pg_dump".into());
        }
        Ok(sqlx::query("VACUUM INTO $1").bind(file).execute(&self.pool).await.map(drop)?)
    }

    pub(crate) async fn ping(&self) -> sqlx::Result<()> {
        sqlx::query("SELECT day FROM spread LIMIT 1").fetch_optional(&self.pool).await.map(drop)
    }

    /// Whether it was added. It is not if the player has an entry for the day.
    pub(crate) async fn add(
        &self,
        daily: Daily,
        player: &Player,
        entry: &Stored,
        posted_ms: i64,
    ) -> sqlx::Result<bool> {
        let insert = sqlx::query(
            "INSERT INTO entries (day, player, id, name, score, result, moves, resigned, posted_ms)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(day(daily)).bind(&player.hash).bind(&entry.id).bind(&entry.name);
        let insert = insert.bind(i64::from(entry.score)).bind(&entry.result).bind(&entry.moves);
        let added =
            insert.bind(i64::from(entry.resigned)).bind(posted_ms).execute(&self.pool).await?;
        Ok(added.rows_affected() > 0)
    }

    pub(crate) async fn entry(
        &self,
        daily: Daily,
        player: &Player,
    ) -> sqlx::Result<Option<Stored>> {
        let select = sqlx::query("SELECT * FROM entries WHERE player = $1 AND day = $2");
        select
            .bind(&player.hash)
            .bind(day(daily))
            .try_map(Stored::read)
            .fetch_optional(&self.pool)
            .await
    }

    /// Best first, and among equals the earliest.
    pub(crate) async fn top(&self, daily: Daily) -> sqlx::Result<Vec<Stored>> {
        let select = sqlx::query(
            "SELECT * FROM entries WHERE day = $1 AND hidden = 0 ORDER BY score DESC, posted_ms, id LIMIT $2",
        );
        select
            .bind(day(daily))
            .bind(api::TOP as i64)
            .try_map(Stored::read)
            .fetch_all(&self.pool)
            .await
    }

    /// Best first.
    pub(crate) async fn spread(&self, daily: Daily) -> sqlx::Result<Vec<api::Share>> {
        let select = sqlx::query_as(
            "SELECT score, players FROM spread WHERE day = $1 AND players > 0 ORDER BY score DESC",
        );
        let rows: Vec<(i64, i64)> = select.bind(day(daily)).fetch_all(&self.pool).await?;
        Ok(rows
            .into_iter()
            .map(|(score, players)| api::Share { score: score as u32, players: players as u64 })
            .collect())
    }

    pub(crate) async fn rename(&self, player: &Player, name: &Name) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE entries SET name = $1 WHERE player = $2");
        update.bind(name.as_str()).bind(&player.hash).execute(&self.pool).await.map(drop)
    }

    pub(crate) async fn forget(&self, player: &Player) -> sqlx::Result<()> {
        let delete = sqlx::query("DELETE FROM entries WHERE player = $1");
        delete.bind(&player.hash).execute(&self.pool).await.map(drop)
    }
}
