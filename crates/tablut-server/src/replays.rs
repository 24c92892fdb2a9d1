//! Checking the computer's replies takes milliseconds for each, so it is done on other threads
//! than the requests, a few games at a time, behind a queue of fixed length.

use std::{sync::Arc, thread};

use tafl_daily::Daily;
use tafl_rules::Position;
use tokio::{sync::Semaphore, task::spawn_blocking};

use crate::refusal::Refusal;

pub struct Replays {
    /// For games that are being replayed or are waiting.
    places: Arc<Semaphore>,
    workers: Arc<Semaphore>,
}

impl Replays {
    pub fn new(places: u16) -> Self {
        let cores = thread::available_parallelism().map_or(1, |cores| cores.get());
        Self { places: Semaphore::new(places.into()).into(), workers: Semaphore::new(cores).into() }
    }

    pub async fn check(&self, daily: Daily, end: Position) -> Result<(), Refusal> {
        let busy = || Refusal::unavailable("busy", "too many games are waiting to be checked");
        let place = self.places.clone().try_acquire_owned().map_err(|_| busy())?;
        let worker = self.workers.clone().acquire_owned().await.map_err(|_| busy())?;
        let replay = spawn_blocking(move || {
            // Held here, since the work goes on even if the client has hung up.
            let _held = (place, worker);
            daily.check_replies(&end)
        });
        Ok(replay.await.map_err(|_| busy())??)
    }
}
