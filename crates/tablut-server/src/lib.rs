//! The server of online games and of the leaderboard. Only its command line and its routes are a stable interface.

mod caching;
mod database;
mod guards;
mod listener;
mod online;
mod options;
mod player;
mod refusal;
mod replays;
mod routes;
mod sockets;
mod standings;

pub use database::Database;
pub use listener::serve;
pub use options::Options;
pub use routes::{Clock, router};
