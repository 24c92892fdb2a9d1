//! Games between people. [`Game`] is the state machine that the server runs, and [`Client`] keeps a
//! player's copy in step with it. Neither does any input or output, and both are told the time.

pub mod api;
mod by_side;
mod client;
mod clock;
mod game;
mod match_score;
mod rating;
#[cfg(feature = "socket")]
pub mod socket;
mod terms;

pub use by_side::BySide;
pub use client::{Client, Output, SocketEvent};
pub use clock::{Clock, Millis, TimeControl};
pub use game::{Game, Refused, limits};
pub use match_score::{Leg, MatchScore};
pub use rating::{Rating, rate};
pub use terms::{BadTerms, SideChoice, Terms};
