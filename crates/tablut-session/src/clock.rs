//! The clock of two players at one device. It stands still while the board is covered or the game is closed.

use chrono::{DateTime, Utc};
use tafl_online::Clock;
use tafl_rules::{Declaration, Side};

use crate::{GameEvent, Session};

impl Session {
    /// The side whose time is running.
    pub fn side_on_clock(&self) -> Option<Side> {
        let is_running = self.on_board.clock.is_some()
            && !(self.is_board_covered || self.is_activity() || self.is_over())
            && self.present().plies() >= Clock::FREE_PLIES;
        is_running.then(|| self.present().to_move())
    }

    /// Takes the time since the last call from the mover. Call it before anything else can change.
    pub fn run_clock(&mut self, now: DateTime<Utc>) -> Option<GameEvent> {
        let since = self.clock_read.replace(now)?;
        let (side, clock) = (self.side_on_clock()?, self.on_board.clock.as_mut()?);
        clock.spend(side, now.timestamp_millis() - since.timestamp_millis());
        if clock.left_ms[side] > 0 {
            return None;
        }
        self.on_board.game.declare(Declaration::Timeout(side)).ok()?;
        (self.shown, self.revision) = (self.present().clone(), self.revision + 1);
        Some(GameEvent::Resigned)
    }
}
