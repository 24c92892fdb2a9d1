//! Ends overdue games with nobody connected, and clears up after instances that have stopped.

use std::{sync::Arc, time::Duration};

use tafl_online::Millis;

use super::{Change, Online};
use crate::database::params;

const PERIOD: Duration = Duration::from_millis(250);
const ROUNDS_BETWEEN_CLEANINGS: u64 = 8;
/// An instance that has been silent for this long has lost its sockets.
const INSTANCE_SILENCE: Millis = 8_000;
const GAMES_A_ROUND: i64 = 1_000;

pub async fn run(online: Arc<Online>) {
    for round in 0_u64.. {
        tokio::time::sleep(PERIOD).await;
        online.report(end_overdue(&online).await);
        if round.is_multiple_of(ROUNDS_BETWEEN_CLEANINGS) {
            online.report(clean(&online).await);
        }
    }
}

/// Returns whether every change was committed.
async fn change_all(online: &Online, ids: Vec<(String,)>, change: Change) -> bool {
    let (mut answers, mut is_done) = (Vec::new(), true);
    for (id,) in ids {
        answers.push(online.enqueue(&id, "", change.clone()).await);
    }
    for answer in answers {
        is_done &= answer.await.is_ok();
    }
    is_done
}

async fn end_overdue(online: &Online) -> sqlx::Result<()> {
    let select = "SELECT id FROM games WHERE deadline_ms <= $1 ORDER BY deadline_ms LIMIT $2";
    let now = online.uptime.now().await;
    let ids = online.database.sql().await.rows(select, params![now, GAMES_A_ROUND]).await?;
    change_all(online, ids, Change::Advance).await;
    Ok(())
}

async fn clean(online: &Online) -> sqlx::Result<()> {
    let (now, mut sql) = (online.uptime.now().await, online.database.sql().await);
    let select = "SELECT id FROM instances WHERE seen_ms < $1 AND id <> $2";
    let stopped: Vec<(String,)> =
        sql.rows(select, params![now - INSTANCE_SILENCE, &online.instance]).await?;
    for (instance,) in stopped {
        let select = "SELECT id FROM games WHERE deadline_ms IS NOT NULL AND state LIKE $1";
        let ids = sql.rows(select, params![&format!("%{instance}%")]).await?;
        if change_all(online, ids, Change::LoseInstance(instance.clone())).await {
            sql.run("DELETE FROM instances WHERE id = $1", params![&instance]).await?;
        }
    }
    let wall = params![online.uptime.wall()];
    let expired: Vec<(String,)> =
        sql.rows("SELECT id FROM transfers WHERE expires_ms <= $1", wall).await?;
    if !expired.is_empty() {
        sql.run("DELETE FROM transfers WHERE expires_ms <= $1", wall).await?;
    }
    Ok(())
}
