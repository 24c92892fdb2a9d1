//! The engine as a Web Worker: a small wasm file of its own, loaded by `web/worker.js`.
#![cfg(target_arch = "wasm32")]

use std::sync::atomic::AtomicBool;

use tafl_engine::Request;
use wasm_bindgen::prelude::*;

/// Answers a [`Request`] in JSON with a reply in JSON, or with `null` if the game is over.
#[wasm_bindgen]
pub fn think(request: &str) -> Result<String, JsError> {
    let request: Request = serde_json::from_str(request)?;
    // A busy worker reads no messages, so the page cancels by terminating it.
    let never_stopped = AtomicBool::new(false);
    Ok(serde_json::to_string(&request.think(&never_stopped))?)
}
