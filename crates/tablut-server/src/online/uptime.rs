//! Game time. It stands still while no instance can write, so a restart costs no player any time.

use tafl_online::Millis;
use tokio::sync::watch;

use crate::{Clock, Database, database::params};

/// How often an instance says that it runs, while any game has a deadline.
pub const BEAT: Millis = 500;
/// A longer gap between beats is downtime.
const LONGEST_GAP: Millis = 1_200;
/// After a restart, the players' sockets may take this long to open again.
const TIME_TO_RETURN: Millis = 5_000;

pub struct Uptime {
    wall: Clock,
    /// The last beat, and the downtime until then.
    known: watch::Sender<Option<(Millis, Millis)>>,
}

impl Uptime {
    pub fn new(wall: Clock) -> Self {
        Self { wall, known: watch::Sender::new(None) }
    }

    pub fn wall(&self) -> Millis {
        (self.wall)().timestamp_millis()
    }

    /// It waits for the first beat.
    pub async fn now(&self) -> Millis {
        let known = self.known.subscribe().wait_for(Option::is_some).await.map(|known| *known);
        let (seen, downtime) = known.ok().flatten().unwrap_or_default();
        self.wall().min(seen + LONGEST_GAP) - downtime
    }

    pub fn is_beat_due(&self) -> bool {
        self.known.borrow().is_none_or(|(seen, _)| (self.wall() - seen).abs() >= BEAT)
    }

    /// Returns whether the others had taken this instance for dead.
    pub async fn beat(&self, database: &Database, instance: &str) -> sqlx::Result<bool> {
        let mut sql = database.begin().await?;
        let (wall, extra) =
            (self.wall(), if self.known.borrow().is_none() { TIME_TO_RETURN } else { 0 });
        let update = "UPDATE uptime SET seen_ms = CASE WHEN $1 > seen_ms THEN $1 ELSE seen_ms END,
                downtime_ms = downtime_ms + CASE WHEN $1 - seen_ms > $2 AND seen_ms > 0 THEN $1 - seen_ms + $3 ELSE 0 END
             RETURNING downtime_ms";
        let row: Option<(i64,)> = sql.rows(update, params![wall, LONGEST_GAP, extra]).await?.pop();
        let (downtime,) = row.ok_or(sqlx::Error::RowNotFound)?;
        let own = params![instance, wall - downtime];
        let is_new = sql.run("UPDATE instances SET seen_ms = $2 WHERE id = $1", own).await? == 0;
        if is_new {
            sql.run("INSERT INTO instances VALUES ($1, $2)", own).await?;
        }
        sql.commit().await?;
        Ok(self.known.send_replace(Some((wall, downtime))).is_some() && is_new)
    }
}
