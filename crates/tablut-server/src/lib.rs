//! The leaderboard's server. Only its command line and its routes are a stable interface.

mod database;
mod guards;
mod listener;
mod player;
mod refusal;
mod replays;
mod routes;
mod standings;

pub use database::Database;
pub use listener::serve;
pub use routes::{Clock, Options, router};
