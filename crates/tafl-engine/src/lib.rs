//! A computer player for every game that `tafl-rules` describes.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use tafl_engine::{Budget, Engine, Level, Request};
//! use tafl_rules::{Position, Variant};
//!
//! let position = Position::new(Variant::tablut());
//! let mut request = Request::new(position.clone(), Level::Hard, 1732);
//! (request.budget, request.lines) = (Budget::Nodes(20_000), 3);
//! let reply = Engine::default().think(&request, &AtomicBool::new(false)).expect("the game is on");
//! assert!(position.check(reply.best).is_ok());
//! assert_eq!(reply.alternatives.len(), 2);
//! ```
#![warn(missing_docs)]

pub mod bench;
mod book;
mod casual;
mod chance;
mod engine;
mod evaluation;
mod level;
mod net;
mod proof;
mod random;
mod rays;
mod request;
mod score;
mod search;
mod step;

pub use book::{Book, BookMove, Images};
pub use chance::winning_chance;
pub use engine::Engine;
pub use level::Level;
pub use net::{Net, NetError};
pub use proof::{forced_win, winning_move};
pub use request::{Budget, Line, Reply, Request};
pub use score::{final_score, plies_to_end, score_before};
pub use step::{Step, StepError};

/// What `tafl-train` needs. It changes with the evaluation, and is no part of the stable interface.
#[doc(hidden)]
pub mod tuning {
    pub use crate::{
        evaluation::{POINTS_PER_LOGIT, TERMS, Weights, for_each_term},
        net::{ACTIVE, Inputs, Lines, OUTPUT_SCALE, Output, View, WIDTH},
    };
}
