use bevy::prelude::*;
use tafl_coach::{Answer, Question};

use crate::platform::web::bindings;

/// Stops the search that it came with.
pub struct StopOnDrop(u32);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        bindings::cancel_search(self.0);
    }
}

/// A task runs on the page's only thread, so the search itself is left to a Web Worker.
#[derive(Default)]
pub struct Worker {}

impl Worker {
    pub fn search(
        &self,
        question: Question,
    ) -> (impl Future<Output = Result<Answer, String>> + use<>, StopOnDrop) {
        let id = serde_json::to_string(&question).map(|json| bindings::start_search(&json));
        let guard = StopOnDrop(id.as_ref().copied().unwrap_or_default());
        let search = async move {
            let reply = bindings::search_result(id.map_err(|error| error.to_string())?)
                .await
                .map_err(bindings::cause)?;
            serde_json::from_str(&reply.as_string().unwrap_or_default())
                .map_err(|error| error.to_string())
        };
        (search, guard)
    }
}
