//! The engine as a Web Worker: a small wasm file of its own, loaded by `web/worker.js`.
#![cfg(target_arch = "wasm32")]

use std::{cell::RefCell, sync::atomic::AtomicBool};

use tafl_engine::{Engine, Request};
use wasm_bindgen::prelude::*;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Answers a [`Request`] in JSON with a reply in JSON, or with `null` if the game is over.
#[wasm_bindgen]
pub fn think(request: &str) -> Result<String, JsError> {
    let request: Request = serde_json::from_str(request)?;
    // A busy worker reads no messages, so the page cancels by terminating it.
    let never_stopped = AtomicBool::new(false);
    let reply = ENGINE.with_borrow_mut(|engine| engine.think(&request, &never_stopped));
    Ok(serde_json::to_string(&reply)?)
}

/// The work of `tafl bench`. Answers with its nodes.
#[wasm_bindgen]
pub fn bench() -> f64 {
    tafl_engine::bench::run() as f64
}
