//! The flags that say what Hard may use.

use clap::{Args, value_parser};
use tafl_engine::{Budget, Engine};

use crate::Result;

#[derive(Args, Clone, Copy)]
pub struct SearchLimits {
    /// Hard stops after this many milliseconds [default: 1000, and 100 in a match]
    #[arg(long, group = "budget")]
    pub time_ms: Option<u64>,
    /// Hard stops after this many positions, which gives the same answer on every run
    #[arg(long, group = "budget")]
    nodes: Option<u64>,
    /// Hard stops at this depth, which gives the same answer on every run
    #[arg(long, group = "budget", value_parser = value_parser!(u32).range(1..=63))]
    depth: Option<u32>,
    /// Threads for a search that is limited by time
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// The size of the hash table
    #[arg(long, default_value_t = Engine::DEFAULT_MEGABYTES as u16, value_parser = value_parser!(u16).range(1..=4096))]
    hash_mb: u16,
}

impl SearchLimits {
    pub fn budget(self) -> Option<Budget> {
        let counted = self.nodes.map(Budget::Nodes).or(self.depth.map(Budget::Depth));
        self.time_ms.map(Budget::Millis).or(counted)
    }

    /// An engine would quietly take a smaller table than the one that was asked for.
    pub fn check_memory(self, engines: usize) -> Result {
        let (each, mut tables) = (usize::from(self.hash_mb), vec![Vec::<u8>::new(); engines]);
        let reserved =
            tables.iter_mut().try_for_each(|it| it.try_reserve_exact(each.saturating_mul(1 << 20)));
        // Otherwise the compiler may leave out memory that is never used.
        std::hint::black_box(&tables);
        let all = each * engines;
        reserved.map_err(|_| format!("--hash-mb: {all} MB of memory cannot be had").into())
    }

    pub fn engine(self) -> Engine {
        Engine::new(self.hash_mb.into(), self.threads.into())
    }
}
