//! Brings the changes of other instances to the sockets of this one.

use std::{collections::HashMap, sync::Arc, time::Duration};

use tokio::time::sleep;

use super::{Online, games, record::Update, writer::BATCH};
use crate::database::{Sql, params};

const CHANNEL: &str = "tablut_games";
/// A notice can be lost, so the table is asked this often too.
const POLL: Duration = Duration::from_secs(4);
const RETRY: Duration = Duration::from_secs(1);

/// A notice names this instance and then the games. PostgreSQL sends it with the commit.
pub async fn notify(online: &Online, sql: &mut Sql, changed: &[&Update]) -> sqlx::Result<()> {
    if sql.is_postgres() {
        for updates in changed.chunks(BATCH) {
            let ids: Vec<_> = updates.iter().map(|update| update.record.id.as_str()).collect();
            let notice = format!("{} {}", online.instance, ids.join(" "));
            sql.run("SELECT pg_notify($1, $2)", params![CHANNEL, &notice]).await?;
        }
    }
    Ok(())
}

pub async fn listen(online: Arc<Online>) {
    while online.report(follow_notices(&online).await).is_none() {
        sleep(RETRY).await;
    }
}

/// Returns at once on SQLite.
async fn follow_notices(online: &Online) -> sqlx::Result<()> {
    let Some(mut listener) = online.database.listen(CHANNEL).await? else { return Ok(()) };
    loop {
        let mut notices = vec![listener.recv().await?];
        notices.extend(std::iter::from_fn(|| listener.next_buffered()));
        let others =
            notices.iter().filter(|notice| !notice.payload().starts_with(&online.instance));
        let ids = others.flat_map(|notice| notice.payload().split(' ').skip(1));
        let known: HashMap<_, _> = ids.filter_map(|id| online.hub.known(id)).collect();
        refresh(online, Vec::from_iter(known)).await?;
    }
}

pub async fn poll(online: Arc<Online>) {
    loop {
        sleep(POLL).await;
        // In parts, so that no statement keeps the database busy for long.
        for known in online.hub.all_known().chunks(BATCH) {
            let newer = games::newer(&mut online.database.sql().await, known).await;
            let newer = online.report(newer).unwrap_or_default();
            let known = newer.iter().filter_map(|(id,)| online.hub.known(id)).collect();
            online.report(refresh(&online, known).await);
        }
    }
}

async fn refresh(online: &Online, known: Vec<(String, u32)>) -> sqlx::Result<()> {
    if known.is_empty() {
        return Ok(());
    }
    let (mut sql, ids) =
        (online.database.sql().await, Vec::from_iter(known.iter().map(|(id, _)| id.as_str())));
    let (records, mut events) = (games::by_ids(&mut sql, &ids).await?, HashMap::<_, Vec<_>>::new());
    for (id, event) in games::events_after(&mut sql, &known).await? {
        events.entry(id).or_default().push(event);
    }
    for record in records {
        let mut events = events.remove(&record.id).unwrap_or_default();
        events.retain(|event| event.number <= record.game.number());
        online.hub.publish(Update { record, events }.into());
    }
    Ok(())
}
