//! Games between people. The database is the only truth: a change is committed before anybody is
//! told of it, and an instance keeps nothing else but its sockets.

mod follower;
pub mod games;
mod hub;
mod ratings;
mod record;
mod seating;
pub mod socket;
mod sweeper;
pub mod transfers;
mod uptime;
mod writer;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use hub::Hub;
use rand::distr::{Alphanumeric, SampleString};
pub use ratings::table as rating_table;
pub use record::Record;
pub use seating::Seating;
use tafl_online::api::GameView;
use uptime::Uptime;
pub use writer::Change;
use writer::Queues;

use crate::{Clock, Database, player::Player, refusal::Refusal};

/// Letters and digits, which give 95 bits.
const ID_LENGTH: usize = 16;

pub struct Online {
    database: Database,
    /// Tells this process from others on the same database.
    instance: String,
    uptime: Uptime,
    hub: Hub,
    queues: Queues,
    is_failing: AtomicBool,
}

fn new_id() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), ID_LENGTH)
}

pub fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl Online {
    /// Starts its tasks on the current runtime.
    pub fn start(database: Database, wall: Clock) -> Arc<Self> {
        let (queues, jobs) = Queues::new();
        let online = Arc::new(Self {
            database,
            instance: new_id(),
            uptime: Uptime::new(wall),
            hub: Hub::default(),
            queues,
            is_failing: false.into(),
        });
        tokio::spawn(writer::run(online.clone(), jobs));
        tokio::spawn(sweeper::run(online.clone()));
        tokio::spawn(follower::listen(online.clone()));
        tokio::spawn(follower::poll(online.clone()));
        online
    }

    pub async fn find(&self, id: &str) -> Result<Record, Refusal> {
        let found = games::by_ids(&mut self.database.sql().await, &[id]).await?.pop();
        found.ok_or_else(Refusal::no_game)
    }

    pub async fn view(&self, record: &Record, player: Option<&Player>) -> GameView {
        record.view(player.map(|player| player.hash.as_str()), self.uptime.now().await)
    }

    /// Work in the background is tried again and again, so only the first of its failures is logged.
    fn report<T>(&self, result: sqlx::Result<T>) -> Option<T> {
        match result {
            Err(sqlx::Error::PoolClosed) => None,
            Err(error) => {
                if !self.is_failing.swap(true, Relaxed) {
                    tracing::error!(%error, "the database failed");
                }
                None
            }
            Ok(value) => Some(value),
        }
    }
}
