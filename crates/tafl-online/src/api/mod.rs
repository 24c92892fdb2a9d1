//! The bodies of the server's requests and answers, and the messages on its sockets. Their comments
//! are part of its OpenAPI description.

mod game;
mod requests;
mod socket;

pub use game::*;
pub use requests::*;
pub use socket::*;
