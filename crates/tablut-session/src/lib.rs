//! The [`Session`], without Bevy. A [`Request`] is the only way to change its game, and
//! a [`GameEvent`] says what changed.

mod analysis;
mod chapter;
mod clock;
mod editor;
mod gate;
mod kind;
mod online;
mod request;
mod seat;
mod session;
mod setup;
pub mod spoken;
pub mod text;

pub use chapter::{ChapterMode, Verdict};
pub use gate::Refusal;
pub use kind::{Kind, Permissions};
pub use online::OnlineGame;
pub use request::{GameEvent, Request};
pub use seat::Seat;
pub use session::Session;
pub use setup::GameSetup;
