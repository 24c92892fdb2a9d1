//! The engine as a Web Worker: a small wasm file of its own, loaded by `web/worker.js`.
#![cfg(target_arch = "wasm32")]

use std::{
    cell::RefCell,
    sync::{Arc, atomic::AtomicBool},
};

use tafl_coach::Question;
use tafl_engine::{Engine, Net};
use wasm_bindgen::prelude::*;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    static NETS: RefCell<Vec<Arc<Net>>> = RefCell::default();
}

/// Answers a [`Question`] in JSON with its answer in JSON.
#[wasm_bindgen]
pub fn think(question: &str) -> Result<String, JsError> {
    let question: Question = serde_json::from_str(question)?;
    // A busy worker reads no messages, so the page cancels by terminating it.
    let never_stopped = AtomicBool::new(false);
    let answer = ENGINE.with_borrow_mut(|engine| question.answer(engine, &never_stopped));
    Ok(serde_json::to_string(&answer)?)
}

/// The id of the game whose net a question needs, if that has yet to be added.
#[wasm_bindgen(js_name = missingNet)]
pub fn missing_net(question: &str) -> Result<Option<String>, JsError> {
    let position = match serde_json::from_str(question)? {
        Question::Think(request) if request.player().searches() => request.position,
        Question::Assess { position, .. } => position,
        Question::Think(_) | Question::Defend { .. } => return Ok(None),
    };
    let is_added = |id| NETS.with_borrow(|nets| nets.iter().any(|net| net.variant().id() == id));
    Ok(Net::shipped_for(position.variant()).filter(|&id| !is_added(id)).map(str::to_owned))
}

/// Takes a net file.
#[wasm_bindgen(js_name = addNet)]
pub fn add_net(bytes: &[u8]) -> Result<(), JsError> {
    let net = Net::read(bytes)?;
    NETS.with_borrow_mut(|nets| {
        nets.push(net.into());
        ENGINE.set(Engine::default().with_nets(nets.clone()));
    });
    Ok(())
}

/// The work of `tafl bench`, with the nets that have been added. Answers with its nodes.
#[wasm_bindgen]
pub fn bench() -> f64 {
    ENGINE.with_borrow(tafl_engine::bench::run) as f64
}
