//! The Daily: one game of Tablut a day against Medium, the same for everyone.
//!
//! ```
//! use tafl_daily::Daily;
//! use tafl_rules::Side;
//!
//! let daily: Daily = "2026-12-02".parse()?;
//! assert_eq!((daily.number(), daily.side()), (2, Side::Attackers));
//! assert!(daily.reply(&Daily::start()).is_some());
//! # Ok::<(), tafl_daily::NoDaily>(())
//! ```
#![warn(missing_docs)]

pub mod api;
mod daily;
mod name;
mod replay;

pub use daily::{Daily, NoDaily};
pub use name::{BadName, Name};
pub use replay::{Ending, Finished, InvalidGame};
