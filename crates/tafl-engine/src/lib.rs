//! A computer player for every game that `tafl-rules` describes.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use tafl_engine::{Level, Request};
//! use tafl_rules::{Position, Variant};
//!
//! let position = Position::new(Variant::tablut());
//! let request = Request::new(position.clone(), Level::Medium, 1732);
//! let reply = request.think(&AtomicBool::new(false)).expect("the game is not over");
//! assert!(position.check(reply.best).is_ok());
//! ```
#![warn(missing_docs)]

mod evaluation;
mod level;
mod request;
mod score;
mod search;

pub use level::Level;
pub use request::{Budget, Reply, Request};
