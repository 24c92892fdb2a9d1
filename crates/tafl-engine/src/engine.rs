use std::sync::atomic::AtomicBool;

use web_time::Instant;

use crate::{
    Level, Reply, Request, casual,
    evaluation::Weights,
    search::{self, Memory},
};

/// The computer player. Hard remembers what it found from one move to the next, so keep one
/// engine for a whole game. It takes no memory until Hard first thinks.
pub struct Engine {
    megabytes: usize,
    threads: usize,
    weights: Option<Weights>,
    memory: Option<Memory>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Self::DEFAULT_MEGABYTES, 1)
    }
}

impl Engine {
    /// The size of the default hash table.
    pub const DEFAULT_MEGABYTES: usize = 16;

    /// An engine with a hash table of this size. A browser always gets one thread.
    pub const fn new(megabytes: usize, threads: usize) -> Self {
        let threads = if threads == 0 || cfg!(target_arch = "wasm32") { 1 } else { threads };
        Self { megabytes, threads, weights: None, memory: None }
    }

    #[doc(hidden)]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// Thinks until the budget runs out or `stop` is set. `None` means that the game is over.
    pub fn think(&mut self, request: &Request, stop: &AtomicBool) -> Option<Reply> {
        let (started, position) = (Instant::now(), &request.position);
        if position.outcome().is_some() {
            return None;
        }
        Some(match request.level {
            Level::Easy => casual::easy(position, request.seed),
            Level::Medium => casual::medium(position, request.seed),
            Level::Hard => {
                let variant = position.variant();
                // A position's hash does not say under which rules it stands.
                self.memory.take_if(|memory| !memory.is_of(variant));
                let memory = self
                    .memory
                    .get_or_insert_with(|| Memory::new(variant, self.megabytes, self.threads));
                let weights = self.weights.as_ref().unwrap_or_else(|| Weights::fitted(variant));
                search::run(request, memory, weights, started, stop)
            }
        })
    }
}
