use std::sync::{Arc, atomic::AtomicBool};

use web_time::Instant;

use crate::{
    Book, Budget, Net, Reply, Request, casual,
    evaluation::{Method, Weights},
    search::{self, Memory},
    step::Player,
};

/// The hash table of a step below the top.
const STEP_MEGABYTES: usize = 1;

/// The computer player. Hard remembers what it found from one move to the next, so keep one
/// engine for a whole game. It takes no memory until Hard first thinks.
pub struct Engine {
    megabytes: usize,
    threads: usize,
    weights: Option<Weights>,
    /// `None` stands for those that are built in.
    nets: Option<Vec<Arc<Net>>>,
    memory: Option<Memory>,
    scratch: Option<Box<Self>>,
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
        Self { megabytes, threads, weights: None, nets: None, memory: None, scratch: None }
    }

    /// An engine that uses these nets in place of those that are built in: each for its own game,
    /// and for any that [borrows](Net::shipped_for) it. The rest are judged by the fitted weights.
    pub fn with_nets(self, nets: impl IntoIterator<Item = Arc<Net>>) -> Self {
        Self { nets: Some(nets.into_iter().collect()), memory: None, scratch: None, ..self }
    }

    /// A new engine with this one's evaluation, one thread, and a hash table of this size.
    pub fn fresh(&self, megabytes: usize) -> Self {
        Self { weights: self.weights.clone(), nets: self.nets.clone(), ..Self::new(megabytes, 1) }
    }

    /// As [`Self::fresh`], but each call clears and lends the same engine. A new table for each of
    /// many short searches would fragment the heap.
    pub fn scratch(&mut self, megabytes: usize) -> &mut Self {
        let kept = self.scratch.take().filter(|scratch| scratch.megabytes == megabytes);
        let scratch = kept.unwrap_or_else(|| self.fresh(megabytes).into());
        let scratch = self.scratch.insert(scratch);
        scratch.memory.iter_mut().for_each(Memory::clear);
        scratch
    }

    #[doc(hidden)]
    pub fn with_weights(self, weights: Weights) -> Self {
        Self { weights: Some(weights), ..self.with_nets([]) }
    }

    /// Thinks until the budget runs out or `stop` is set. `None` means that the game is over.
    pub fn think(&mut self, request: &Request, stop: &AtomicBool) -> Option<Reply> {
        let (started, position) = (Instant::now(), &request.position);
        if position.outcome().is_some() {
            return None;
        }
        Some(match request.player().player(position, request.seed) {
            Player::Beginner => casual::beginner(position, request.seed),
            Player::Easy => casual::easy(position, request.seed),
            Player::Medium => casual::medium(position, request.seed),
            // What an earlier hint left in the table must not make a step stronger.
            Player::Limited(nodes) => {
                let request = Request { budget: Budget::Nodes(nodes), lines: 1, ..request.clone() };
                self.scratch(STEP_MEGABYTES).search(&request, started, stop)
            }
            Player::Hard
                if request.use_book
                    && let Some(book) = Book::of(position.variant())
                    && let Some(reply) = book.reply(position, request.seed) =>
            {
                reply
            }
            Player::Hard => self.search(request, started, stop),
        })
    }

    fn search(&mut self, request: &Request, started: Instant, stop: &AtomicBool) -> Reply {
        let variant = request.position.variant();
        // A position's hash does not say under which rules it stands.
        self.memory.take_if(|memory| !memory.is_of(variant));
        let memory =
            self.memory.get_or_insert_with(|| Memory::new(variant, self.megabytes, self.threads));
        let net = match &self.nets {
            Some(nets) => Net::chosen_for(variant, nets),
            None => Net::built_in(variant),
        };
        let weights = || self.weights.as_ref().unwrap_or_else(|| Weights::fitted(variant));
        let method = net.map_or_else(|| Method::Fitted(weights()), Method::Net);
        search::run(request, memory, method, started, stop)
    }
}
