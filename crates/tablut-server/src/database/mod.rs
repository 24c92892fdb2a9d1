//! The entries, in SQLite or PostgreSQL. Each change is one statement, and is on disk before it is
//! acknowledged, so any number of servers can share one database.

mod pool;
mod sql;

use std::{
    error::Error,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use sqlx::{query, query_as};
use tafl_daily::{Daily, Name, api};
use tokio::sync::RwLock;

use crate::player::Player;
use pool::Pool;
pub(crate) use sql::{Lock, Param, Sql, params};

#[derive(Clone)]
pub struct Database(Arc<Shared>);

struct Shared {
    /// Locked for writing only to reconnect.
    pool: RwLock<Pool>,
    last_write_failed: AtomicBool,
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

type Row = (String, String, i64, String, String, i64, i64);

impl From<Row> for Stored {
    fn from((id, name, score, result, moves, resigned, hidden): Row) -> Self {
        let (resigned, hidden) = (resigned != 0, hidden != 0);
        Self { id, name, score: score as u32, result, moves, resigned, hidden }
    }
}

/// Runs one expression on whichever pool there is. The two kinds share no type that takes options.
macro_rules! on_pool {
    ($database:expr, |$pool:ident| $work:expr) => {
        match &*$database.0.pool.read().await {
            Pool::Sqlite($pool) => $work,
            Pool::Postgres($pool) => $work,
        }
    };
}

/// As `on_pool!`, for a statement that changes rows. Answers with their number.
macro_rules! execute {
    ($database:expr, $query:expr) => {
        $database.write(|| async {
            on_pool!($database, |pool| $query.execute(pool).await.map(|done| done.rows_affected()))
        })
    };
}

fn day(daily: Daily) -> i64 {
    daily.number().into()
}

impl Database {
    /// Takes a file's path or a `postgres://` URL, and brings the tables up to date.
    pub async fn open(place: &str, create: bool) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let pool = Pool::open(place, create).await?.into();
        Ok(Self(Shared { pool, last_write_failed: false.into() }.into()))
    }

    pub async fn close(self) {
        self.0.pool.read().await.close().await;
    }

    /// Tries once more on new connections if the old ones are read-only.
    pub(crate) async fn write<T, F>(&self, statement: impl Fn() -> F) -> sqlx::Result<T>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        let mut result = statement().await;
        if let Err(error) = &result
            && self.0.pool.read().await.is_read_only(error)
        {
            // On a task of its own, so that a client who hangs up cannot leave the pool closed.
            let shared = self.0.clone();
            _ = tokio::spawn(async move { shared.pool.write().await.reconnect().await }).await;
            result = statement().await;
        }
        self.0.last_write_failed.store(result.is_err(), Relaxed);
        result
    }

    pub(crate) fn last_write_failed(&self) -> bool {
        self.0.last_write_failed.load(Relaxed)
    }

    /// Whether there is such an entry or player.
    pub async fn set_hidden(&self, id: &str, hidden: bool) -> sqlx::Result<bool> {
        let mut found = 0;
        for update in [
            "UPDATE entries SET hidden = $1 WHERE id = $2",
            "UPDATE players SET hidden = $1 WHERE id = $2",
        ] {
            found += execute!(self, query(update).bind(i64::from(hidden)).bind(id)).await?;
        }
        Ok(found > 0)
    }

    pub async fn back_up(&self, file: &str) -> Result<(), Box<dyn Error>> {
        let Pool::Sqlite(pool) = &*self.0.pool.read().await else {
            return Err("back up PostgreSQL with pg_dump".into());
        };
        let path = std::path::absolute(file)?;
        Ok(query("VACUUM INTO $1").bind(path.to_string_lossy()).execute(pool).await.map(drop)?)
    }

    pub(crate) async fn check_reading(&self) -> sqlx::Result<()> {
        let select = "SELECT day FROM spread LIMIT 1";
        on_pool!(self, |pool| query(select).fetch_optional(pool).await.map(drop))
    }

    /// Adds and deletes a hidden entry on day 0, which no Daily has. Only a real write shows a full disk.
    pub(crate) async fn check_writing(&self) -> sqlx::Result<()> {
        let insert = "INSERT INTO entries (day, player, id, name, score, result, moves, resigned, posted_ms, hidden)
             VALUES (0, '', '', '', 0, '', '', 0, 0, 1)";
        let delete = "DELETE FROM entries WHERE player = '' AND day = 0";
        let probe = || async {
            on_pool!(self, |pool| {
                let mut transaction = pool.begin().await?;
                for statement in [insert, delete] {
                    query(statement).execute(&mut *transaction).await?;
                }
                transaction.commit().await.map(|()| 0)
            })
        };
        self.write(probe).await.map(drop)
    }

    /// Whether it was added. It is not if the player has an entry for the day.
    pub(crate) async fn add(
        &self,
        daily: Daily,
        player: &Player,
        entry: &Stored,
        posted_ms: i64,
    ) -> sqlx::Result<bool> {
        let insert =
            "INSERT INTO entries (day, player, id, name, score, result, moves, resigned, posted_ms)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING";
        let added = execute!(
            self,
            query(insert)
                .bind(day(daily))
                .bind(&player.hash)
                .bind(&entry.id)
                .bind(&entry.name)
                .bind(i64::from(entry.score))
                .bind(&entry.result)
                .bind(&entry.moves)
                .bind(i64::from(entry.resigned))
                .bind(posted_ms)
        );
        Ok(added.await? > 0)
    }

    pub(crate) async fn entry(
        &self,
        daily: Daily,
        player: &Player,
    ) -> sqlx::Result<Option<Stored>> {
        let select = "SELECT id, name, score, result, moves, resigned, hidden FROM entries
             WHERE player = $1 AND day = $2";
        let row: Option<Row> = on_pool!(self, |pool| {
            query_as(select).bind(&player.hash).bind(day(daily)).fetch_optional(pool).await?
        });
        Ok(row.map(Stored::from))
    }

    /// Best first, and among equals the earliest.
    pub(crate) async fn top(&self, daily: Daily) -> sqlx::Result<Vec<Stored>> {
        let select = "SELECT id, name, score, result, moves, resigned, hidden FROM entries
             WHERE day = $1 AND hidden = 0 ORDER BY score DESC, posted_ms, id LIMIT $2";
        let rows: Vec<Row> = on_pool!(self, |pool| {
            query_as(select).bind(day(daily)).bind(api::TOP as i64).fetch_all(pool).await?
        });
        Ok(rows.into_iter().map(Stored::from).collect())
    }

    /// Best first.
    pub(crate) async fn spread(&self, daily: Daily) -> sqlx::Result<Vec<api::Share>> {
        let select =
            "SELECT score, players FROM spread WHERE day = $1 AND players > 0 ORDER BY score DESC";
        let rows: Vec<(i64, i64)> =
            on_pool!(self, |pool| query_as(select).bind(day(daily)).fetch_all(pool).await?);
        Ok(rows
            .into_iter()
            .map(|(score, players)| api::Share { score: score as u32, players: players as u64 })
            .collect())
    }

    pub(crate) async fn rename(&self, player: &Player, name: &Name) -> sqlx::Result<()> {
        for update in [
            "UPDATE entries SET name = $1 WHERE player = $2",
            "UPDATE players SET name = $1 WHERE hash = $2",
        ] {
            execute!(self, query(update).bind(name.as_str()).bind(&player.hash)).await?;
        }
        Ok(())
    }

    pub(crate) async fn forget(&self, player: &Player) -> sqlx::Result<()> {
        let delete = "DELETE FROM entries WHERE player = $1";
        execute!(self, query(delete).bind(&player.hash)).await.map(drop)
    }
}
