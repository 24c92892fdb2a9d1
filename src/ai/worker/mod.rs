//! Where a search runs: on a thread of the pool, or in a Web Worker.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::{StopOnDrop, Worker};
#[cfg(target_arch = "wasm32")]
pub use web::{StopOnDrop, Worker};
