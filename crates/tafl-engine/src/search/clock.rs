use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use web_time::Instant;

use crate::Budget;

/// Reading the time costs more than a node does, in a browser above all.
const NODES_BETWEEN_LOOKS: u64 = 512;

/// Counts nodes and says when the search must stop.
pub(super) struct Clock<'a> {
    budget: Budget,
    stop: &'a AtomicBool,
    started: Instant,
    nodes: u64,
    next_look: u64,
    expired: bool,
}

impl<'a> Clock<'a> {
    pub(super) fn new(budget: Budget, started: Instant, stop: &'a AtomicBool) -> Self {
        Self { budget, stop, started, nodes: 0, next_look: 0, expired: false }
    }

    #[inline]
    pub(super) fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.look();
        }
    }

    #[cold]
    fn look(&mut self) {
        self.next_look = self.nodes + NODES_BETWEEN_LOOKS;
        self.expired |= self.stop.load(Ordering::Relaxed)
            || match self.budget {
                Budget::Millis(limit) => self.started.elapsed() >= Duration::from_millis(limit),
                Budget::Nodes(limit) => {
                    self.next_look = self.next_look.min(limit);
                    self.nodes >= limit
                }
                Budget::Depth(_) => false,
            };
    }

    pub(super) fn allows(&self, depth: i32) -> bool {
        !self.expired && !matches!(self.budget, Budget::Depth(limit) if depth as u32 > limit)
    }

    #[inline]
    pub(super) fn has_expired(&self) -> bool {
        self.expired
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }
}
