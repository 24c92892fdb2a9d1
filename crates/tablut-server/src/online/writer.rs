//! The one task that changes games. All the changes that wait share a transaction, so the disk is
//! synchronised once for many moves.

use std::{
    collections::HashMap,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use tafl_online::{
    Millis,
    api::{NewAction, NewMove, Status},
};
use tokio::{
    sync::{mpsc, oneshot},
    time::{MissedTickBehavior, interval},
};

use super::{
    Online, follower, games, new_id, ratings,
    record::{Record, Update},
    seating::{self, Seating},
    uptime::BEAT,
};
use crate::{
    database::{Sql, params},
    refusal::Refusal,
};

/// Their ids have to fit in one of PostgreSQL's notices.
pub const BATCH: usize = 200;
const QUEUE: usize = 4096;

#[derive(Clone)]
pub enum Change {
    Move(NewMove),
    Act(NewAction),
    Connect,
    Disconnect,
    Advance,
    LoseInstance(String),
}

pub type Answer = Result<Arc<Update>, Refusal>;

pub struct ChangeJob {
    id: String,
    /// The hash of the player who asks. It is empty for the server's own changes.
    hash: String,
    change: Change,
}

type Queued<T, A> = (T, oneshot::Sender<A>);
type SeatingJob = Queued<Seating, Result<Option<Arc<Update>>, Refusal>>;

pub struct Queues {
    changes: mpsc::Sender<Queued<ChangeJob, Answer>>,
    seatings: mpsc::Sender<SeatingJob>,
}

pub struct Jobs {
    changes: mpsc::Receiver<Queued<ChangeJob, Answer>>,
    seatings: mpsc::Receiver<SeatingJob>,
}

impl Queues {
    pub fn new() -> (Self, Jobs) {
        let (changes, seatings) = (mpsc::channel(QUEUE), mpsc::channel(QUEUE));
        (
            Self { changes: changes.0, seatings: seatings.0 },
            Jobs { changes: changes.1, seatings: seatings.1 },
        )
    }
}

impl Online {
    /// Answers once the change is committed.
    pub async fn change(&self, id: &str, hash: &str, change: Change) -> Answer {
        self.enqueue(id, hash, change).await.await.unwrap_or_else(|_| Err(Refusal::database()))
    }

    pub(super) async fn enqueue(
        &self,
        id: &str,
        hash: &str,
        change: Change,
    ) -> oneshot::Receiver<Answer> {
        let (sender, answer) = oneshot::channel();
        let job = ChangeJob { id: id.to_owned(), hash: hash.to_owned(), change };
        _ = self.queues.changes.send((job, sender)).await;
        answer
    }

    /// Answers with the game in which the player sits, if there is one.
    pub async fn seat(&self, seating: Seating) -> Result<Option<Arc<Update>>, Refusal> {
        let (sender, answer) = oneshot::channel();
        _ = self.queues.seatings.send((seating, sender)).await;
        answer.await.unwrap_or_else(|_| Err(Refusal::database()))
    }
}

/// A job whose sender is dropped is answered with the database's failure.
pub async fn run(online: Arc<Online>, mut jobs: Jobs) {
    let (online, database) = (&*online, &online.database);
    let (mut batch, mut ticks) = (Vec::new(), interval(Duration::from_millis(BEAT as u64 / 2)));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while online.report(beat(online).await).is_none() {
        ticks.tick().await;
        while jobs.changes.try_recv().is_ok() || jobs.seatings.try_recv().is_ok() {}
    }
    loop {
        tokio::select! {
            _ = jobs.changes.recv_many(&mut batch, BATCH) => {
                let (changes, senders): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let work = async { beat(online).await?; database.write(|| apply_all(online, &changes)).await };
                for (sender, answer) in senders.into_iter().zip(online.report(work.await).unwrap_or_default()) {
                    _ = sender.send(answer);
                }
            }
            Some((seating, sender)) = jobs.seatings.recv() => {
                let work = async { beat(online).await?; database.write(|| seating::run(online, &seating)).await };
                if let Some(answer) = online.report(work.await) {
                    _ = sender.send(answer);
                }
            }
            _ = ticks.tick() => {
                online.report(beat_if_needed(online).await);
            }
        }
    }
}

async fn beat(online: &Online) -> sqlx::Result<()> {
    if online.uptime.is_beat_due() {
        let database = &online.database;
        if database.write(|| online.uptime.beat(database, &online.instance)).await? {
            online.hub.clear();
        }
        online.is_failing.store(false, Relaxed);
    }
    Ok(())
}

/// With no deadline to keep, nothing is written.
async fn beat_if_needed(online: &Online) -> sqlx::Result<()> {
    let select =
        "SELECT deadline_ms FROM games WHERE deadline_ms IS NOT NULL ORDER BY deadline_ms LIMIT 1";
    if !online.uptime.is_beat_due() {
        return Ok(());
    }
    let found: Vec<(i64,)> = online.database.sql().await.rows(select, params![]).await?;
    if found.is_empty() { Ok(()) } else { beat(online).await }
}

async fn apply_all(online: &Online, jobs: &[ChangeJob]) -> sqlx::Result<Vec<Answer>> {
    let mut sql = online.database.begin().await?;
    let ids: Vec<_> = jobs.iter().map(|job| job.id.as_str()).collect();
    let locked = games::lock(&mut sql, &ids).await?;
    let mut records: HashMap<_, _> = locked.into_iter().map(|it| (it.id.clone(), it)).collect();
    let now = online.uptime.now().await;
    let apply = |job: &ChangeJob| {
        apply(online, records.get_mut(&job.id).ok_or_else(Refusal::no_game)?, job, now)
    };
    let results: Vec<_> = jobs.iter().map(apply).collect();
    let updates = save(online, &mut sql, records.into_values().collect(), now).await?;
    commit(online, sql, &updates).await?;
    let by_id: HashMap<_, _> = updates.iter().map(|update| (&update.record.id, update)).collect();
    let answer =
        |(job, result): (&ChangeJob, Result<(), _>)| result.map(|()| by_id[&job.id].clone());
    Ok(jobs.iter().zip(results).map(answer).collect())
}

fn apply(
    online: &Online,
    record: &mut Record,
    job: &ChangeJob,
    now: Millis,
) -> Result<(), Refusal> {
    let (side, game) =
        (record.side_of(&job.hash).ok_or_else(Refusal::not_a_player), &mut record.game);
    match &job.change {
        Change::Move(new) => game.play(side?, *new, now)?,
        Change::Act(new) => game.act(side?, *new, now)?,
        Change::Connect => game.connect(side?, &online.instance, now),
        Change::Disconnect => game.disconnect(side?, &online.instance, now),
        Change::Advance => game.advance(now),
        Change::LoseInstance(instance) => game.lose_instance(instance, now),
    }
    Ok(())
}

/// Writes the games that have changed, with what follows from that: ratings, and rematches.
pub async fn save(
    online: &Online,
    sql: &mut Sql,
    mut records: Vec<Record>,
    now: Millis,
) -> sqlx::Result<Vec<Arc<Update>>> {
    let (mut updates, wall) = (Vec::new(), online.uptime.wall());
    while let Some(mut record) = records.pop() {
        let status = record.game.status();
        if record.ended_ms.is_none() && matches!(status, Status::Ended | Status::Aborted) {
            record.ended_ms = Some(wall);
            if status == Status::Ended && record.game.terms().rated {
                ratings::update(sql, &mut record).await?;
            }
        }
        let mut id = None;
        if let Some((game, id)) =
            record.game.start_rematch(|| id.insert(new_id()).clone(), now).zip(id)
        {
            let mut next = Record {
                id,
                game,
                players: record.players.clone(),
                created_ms: wall,
                ended_ms: None,
            };
            next.players.swap();
            ratings::show(sql, &mut next).await?;
            records.push(next);
        }
        updates.push(Arc::new(Update { events: record.game.take_events(), record }));
    }
    let changed: Vec<_> =
        updates.iter().map(|it| &**it).filter(|it| !it.events.is_empty()).collect();
    if !changed.is_empty() {
        games::save(sql, &changed).await?;
        follower::notify(online, sql, &changed).await?;
    }
    Ok(updates)
}

pub async fn commit(online: &Online, sql: Sql, updates: &[Arc<Update>]) -> sqlx::Result<()> {
    sql.commit().await?;
    updates.iter().for_each(|update| online.hub.publish(update.clone()));
    Ok(())
}
