use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use bevy::prelude::*;
use tablut_text::t;
use tafl_coach::{Answer, Question};
use tafl_engine::Engine;

/// More would gain little, and warm a laptop.
const MOST_THREADS: usize = 4;

pub struct Worker(Arc<Mutex<Engine>>);

/// Stops the search that it came with.
pub struct StopOnDrop(Arc<AtomicBool>);

impl Default for Worker {
    /// One core is left for drawing.
    fn default() -> Self {
        let spare = thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        Self(Arc::new(Engine::new(Engine::DEFAULT_MEGABYTES, spare.min(MOST_THREADS)).into()))
    }
}

impl Worker {
    /// The search runs on whichever thread polls the future.
    pub fn search(
        &self,
        question: Question,
    ) -> (impl Future<Output = Result<Answer, String>> + use<>, StopOnDrop) {
        let (engine, stop) = (self.0.clone(), Arc::new(AtomicBool::new(false)));
        let guard = StopOnDrop(stop.clone());
        (
            async move {
                Ok(question
                    .answer(&mut *engine.lock().map_err(|_| t!("cause-engine-failed"))?, &stop))
            },
            guard,
        )
    }
}

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
