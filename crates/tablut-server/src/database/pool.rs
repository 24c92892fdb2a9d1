//! Connections to SQLite or PostgreSQL, and the migrations that run when they are first made.

use std::{error::Error, fs, time::Duration};

use sqlx::{
    ConnectOptions, Connection, PgPool, SqlSafeStr, SqlitePool,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    pool::PoolOptions,
    postgres::PgConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};
use tokio::time::timeout;

/// A released migration is never edited: a database remembers each one's checksum.
const SQLITE_MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/sqlite/1_entries.sql"),
    include_str!("../../migrations/sqlite/2_games.sql"),
];
const POSTGRES_MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/postgres/1_entries.sql"),
    include_str!("../../migrations/postgres/2_games.sql"),
];
const CONNECTIONS: u32 = 8;
const TIME_TO_CONNECT: Duration = Duration::from_secs(5);

type OpenError = Box<dyn Error + Send + Sync>;

pub(super) enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

impl Pool {
    /// Takes a file's path or a `postgres://` URL, and brings the tables up to date.
    ///
    /// It first connects without a pool, which would try again and report only that it timed out.
    pub(super) async fn open(place: &str, create: bool) -> Result<Self, OpenError> {
        if ["postgres://", "postgresql://"].iter().any(|start| place.starts_with(start)) {
            Self::open_postgres(place.parse()?).await
        } else if place.contains("://") {
            Err("it is neither a file nor a postgres:// URL".into())
        } else {
            Self::open_sqlite(place, create).await
        }
    }

    async fn open_postgres(options: PgConnectOptions) -> Result<Self, OpenError> {
        let connected = timeout(TIME_TO_CONNECT, options.connect()).await;
        let mut connection = connected.map_err(|_| "its server does not answer")??;
        migrator(POSTGRES_MIGRATIONS).run(&mut connection).await.map_err(explain)?;
        connection.close().await?;
        Ok(Self::Postgres(lazy(options)))
    }

    async fn open_sqlite(place: &str, create: bool) -> Result<Self, OpenError> {
        // SQLite would take a relative path that begins with `file:` for a URL.
        let path = std::path::absolute(place)?;
        let file = SqliteConnectOptions::new().filename(&path);
        // SQLite notices missing pages, but fills a last page that is cut short with zeros.
        let mut look = file.clone().create_if_missing(create).connect().await?;
        let page: u32 =
            sqlx::query_scalar("SELECT * FROM pragma_page_size").fetch_one(&mut look).await?;
        if !fs::metadata(&path)?.len().is_multiple_of(page.into()) {
            return Err("the file is cut short".into());
        }
        look.close().await?;
        let options = file
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("secure_delete", "ON");
        let mut connection = options.connect().await?;
        migrator(SQLITE_MIGRATIONS).run(&mut connection).await.map_err(explain)?;
        connection.close().await?;
        Ok(Self::Sqlite(lazy(options)))
    }

    /// Closes every connection. New ones are made as they are needed.
    pub(super) async fn reconnect(&mut self) {
        self.close().await;
        *self = match self {
            Self::Sqlite(pool) => Self::Sqlite(lazy((*pool.connect_options()).clone())),
            Self::Postgres(pool) => Self::Postgres(lazy((*pool.connect_options()).clone())),
        };
    }

    pub(super) async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::Postgres(pool) => pool.close().await,
        }
    }

    /// A connection that was made while the database was read-only stays so for good.
    pub(super) fn is_read_only(&self, error: &sqlx::Error) -> bool {
        const SQLITE_READONLY: u32 = 8;
        const POSTGRES_READ_ONLY: &str = "25006";
        let code = error.as_database_error().and_then(|error| error.code()).unwrap_or_default();
        match self {
            // The low byte of an extended code is its primary code.
            Self::Sqlite(_) => code.parse().is_ok_and(|code: u32| code & 0xff == SQLITE_READONLY),
            Self::Postgres(_) => code == POSTGRES_READ_ONLY,
        }
    }
}

fn lazy<D: sqlx::Database>(options: <D::Connection as Connection>::Options) -> sqlx::Pool<D> {
    PoolOptions::new()
        .max_connections(CONNECTIONS)
        .acquire_timeout(TIME_TO_CONNECT)
        .connect_lazy_with(options)
}

fn migrator(scripts: &[&'static str]) -> Migrator {
    let migration = |(version, script): (i64, &&'static str)| {
        Migration::new(version, "".into(), MigrationType::Simple, script.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(scripts).map(migration).collect())
}

fn explain(error: MigrateError) -> String {
    match error {
        MigrateError::VersionMissing(_) => "it comes from a newer version of the server".to_owned(),
        other => other.to_string(),
    }
}
