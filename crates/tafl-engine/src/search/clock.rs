use std::sync::atomic::{AtomicBool, Ordering};

use web_time::Instant;

use crate::Budget;

/// Reading the time costs more than a node does, in a browser above all.
const NODES_BETWEEN_LOOKS: u64 = 1024;

/// Counts nodes and says when the search must stop.
pub(super) struct Clock<'a> {
    budget: Budget,
    stop: &'a AtomicBool,
    started: Instant,
    nodes: u64,
    armed: bool,
    expired: bool,
}

impl<'a> Clock<'a> {
    pub(super) fn start(budget: Budget, stop: &'a AtomicBool) -> Self {
        Self { budget, stop, started: Instant::now(), nodes: 0, armed: false, expired: false }
    }

    /// Lets the clock expire, which it must not do before there is a move to play.
    pub(super) fn arm(&mut self) {
        self.armed = true;
    }

    pub(super) fn count_node(&mut self) {
        self.nodes += u64::from(!self.expired);
        let look = self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS);
        let spent = match self.budget {
            Budget::Nodes(limit) => self.nodes >= limit,
            Budget::Millis(limit) => look && self.started.elapsed().as_millis() >= limit.into(),
        };
        self.expired |= self.armed && (spent || (look && self.stop.load(Ordering::Relaxed)));
    }

    pub(super) fn has_expired(&self) -> bool {
        self.expired
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }
}
