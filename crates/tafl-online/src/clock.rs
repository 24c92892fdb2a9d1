//! Fischer clocks, for online games and for two players at one device.

use serde::{Deserialize, Serialize};
use tafl_rules::Side;

use crate::BySide;

/// A moment or a duration, in milliseconds.
pub type Millis = i64;

const DAY_S: u32 = 86_400;

/// The time that each side starts with, and what it gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TimeControl {
    /// From 1 second to 30 days. With a day or more, it is a slow game.
    pub initial_s: u32,
    /// At most 7 days.
    #[serde(default)]
    pub increment_s: u32,
}

impl TimeControl {
    pub const LONGEST: Self = Self { initial_s: 30 * DAY_S, increment_s: 7 * DAY_S };

    pub const fn minutes(minutes: u32, increment_s: u32) -> Self {
        Self { initial_s: 60 * minutes, increment_s }
    }

    pub const fn days(days: u32, increment_hours: u32) -> Self {
        Self { initial_s: DAY_S * days, increment_s: 3600 * increment_hours }
    }

    /// Whether it is played in one sitting.
    pub fn is_fast(self) -> bool {
        self.initial_s < DAY_S
    }
}

/// The time that each side had left when the turn began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    pub left_ms: BySide<Millis>,
}

impl Clock {
    /// The clocks start once each side has moved.
    pub const FREE_PLIES: usize = 2;

    pub fn new(control: TimeControl) -> Self {
        Self { control, left_ms: BySide::from_fn(|_| 1000 * Millis::from(control.initial_s)) }
    }

    pub fn spend(&mut self, side: Side, time: Millis) {
        self.left_ms[side] = self.left_ms[side].saturating_sub(time.max(0)).max(0);
    }

    pub fn add_increment(&mut self, side: Side) {
        let increment = 1000 * Millis::from(self.control.increment_s);
        self.left_ms[side] = self.left_ms[side].saturating_add(increment);
    }
}
