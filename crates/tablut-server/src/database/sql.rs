//! Statements that run alike on SQLite and PostgreSQL, alone or in a transaction.

use sqlx::{
    FromRow, PgPool, Postgres, Sqlite, SqlitePool, Transaction,
    postgres::{PgListener, PgRow},
    sqlite::SqliteRow,
};

use super::{Database, pool::Pool};

pub enum Sql {
    Sqlite(SqlitePool),
    Postgres(PgPool),
    SqliteTransaction(Transaction<'static, Sqlite>),
    PostgresTransaction(Transaction<'static, Postgres>),
}

#[derive(Clone, Copy)]
pub enum Param<'a> {
    Text(&'a str),
    Integer(i64),
}

impl<'a, T: AsRef<str> + ?Sized> From<&'a T> for Param<'a> {
    fn from(text: &'a T) -> Self {
        Self::Text(text.as_ref())
    }
}

impl From<i64> for Param<'_> {
    fn from(integer: i64) -> Self {
        Self::Integer(integer)
    }
}

macro_rules! params {
    ($($value:expr),*) => { &[$($crate::database::Param::from($value)),*] };
}
pub(crate) use params;

/// To avoid deadlocks, a transaction locks `Seating`, then rows of `games` by id, and then `Ratings`.
#[derive(Clone, Copy)]
pub enum Lock {
    Seating = 1,
    Ratings = 2,
}

macro_rules! on_executor {
    ($sql:expr, $query:expr, $params:expr, |$bound:ident, $executor:ident| $work:expr) => {{
        macro_rules! with {
            ($value:expr) => {{
                let $executor = $value;
                let $bound = $params.iter().fold($query, |query, param| match *param {
                    Param::Text(text) => query.bind(text),
                    Param::Integer(integer) => query.bind(integer),
                });
                $work
            }};
        }
        match $sql {
            Sql::Sqlite(pool) => with!(&*pool),
            Sql::Postgres(pool) => with!(&*pool),
            Sql::SqliteTransaction(transaction) => with!(&mut **transaction),
            Sql::PostgresTransaction(transaction) => with!(&mut **transaction),
        }
    }};
}

impl Database {
    pub(crate) async fn sql(&self) -> Sql {
        match &*self.0.pool.read().await {
            Pool::Sqlite(pool) => Sql::Sqlite(pool.clone()),
            Pool::Postgres(pool) => Sql::Postgres(pool.clone()),
        }
    }

    /// On SQLite, it is the only writer until it ends.
    pub(crate) async fn begin(&self) -> sqlx::Result<Sql> {
        Ok(match &*self.0.pool.read().await {
            Pool::Sqlite(pool) => Sql::SqliteTransaction(pool.begin_with("BEGIN IMMEDIATE").await?),
            Pool::Postgres(pool) => Sql::PostgresTransaction(pool.begin().await?),
        })
    }

    /// `None` on SQLite. It has a connection of its own, so that it never holds up the pool.
    pub(crate) async fn listen(&self, channel: &str) -> sqlx::Result<Option<PgListener>> {
        let Sql::Postgres(pool) = self.sql().await else { return Ok(None) };
        let options = (*pool.connect_options()).clone();
        let own =
            sqlx::pool::PoolOptions::new().max_connections(1).max_lifetime(None).idle_timeout(None);
        let mut listener = PgListener::connect_with(&own.connect_lazy_with(options)).await?;
        listener.listen(channel).await?;
        Ok(Some(listener))
    }
}

impl Sql {
    pub fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_) | Self::PostgresTransaction(_))
    }

    /// The one of two statements, for SQLite and for PostgreSQL, that applies.
    pub fn dialect(&self, statements: [&'static str; 2]) -> &'static str {
        statements[usize::from(self.is_postgres())]
    }

    pub async fn rows<T>(&mut self, sql: &'static str, params: &[Param<'_>]) -> sqlx::Result<Vec<T>>
    where
        T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin,
    {
        on_executor!(self, sqlx::query_as(sql), params, |query, on| query.fetch_all(on).await)
    }

    /// Answers with the number of rows that changed.
    pub async fn run(&mut self, sql: &'static str, params: &[Param<'_>]) -> sqlx::Result<u64> {
        on_executor!(self, sqlx::query(sql), params, |query, on| {
            Ok(query.execute(on).await?.rows_affected())
        })
    }

    /// Holds it until the transaction ends.
    pub async fn lock(&mut self, lock: Lock) -> sqlx::Result<()> {
        if self.is_postgres() {
            self.run("SELECT pg_advisory_xact_lock($1)", params![lock as i64]).await?;
        }
        Ok(())
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        match self {
            Self::SqliteTransaction(transaction) => transaction.commit().await,
            Self::PostgresTransaction(transaction) => transaction.commit().await,
            Self::Sqlite(_) | Self::Postgres(_) => Ok(()),
        }
    }
}
