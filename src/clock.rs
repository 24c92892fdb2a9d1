use std::sync::Arc;

use bevy::prelude::*;
use chrono::{DateTime, Utc};

/// The wall clock, which tests replace.
#[derive(Resource, Clone)]
pub struct WallClock(pub Arc<dyn Fn() -> DateTime<Utc> + Send + Sync>);

impl Default for WallClock {
    fn default() -> Self {
        Self(Arc::new(Utc::now))
    }
}

impl WallClock {
    pub fn get(&self) -> DateTime<Utc> {
        self.0()
    }

    /// Unix time.
    pub fn millis(&self) -> i64 {
        self.get().timestamp_millis()
    }
}
