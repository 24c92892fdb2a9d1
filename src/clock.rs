use std::sync::Arc;

use bevy::prelude::*;
use chrono::{DateTime, Utc};

/// The wall clock, which tests replace.
#[derive(Resource, Clone)]
pub struct Now(pub Arc<dyn Fn() -> DateTime<Utc> + Send + Sync>);

impl Default for Now {
    fn default() -> Self {
        Self(Arc::new(Utc::now))
    }
}

impl Now {
    pub fn get(&self) -> DateTime<Utc> {
        self.0()
    }
}
