//! The rules of Tablut and the other tafl games, on boards from 5×5 to 19×19.
//!
//! A [`Variant`] is data: a layout and a set of [`Rules`]. A [`Position`] plays and takes back
//! moves under them, quickly enough to search with. A [`Game`] adds what players need beyond
//! that: a tree of moves, resignation and the score.
//!
//! ```
//! use tafl_rules::{Game, Reason, Side, Variant};
//!
//! let mut game = Game::new(Variant::tablut());
//! for text in ["e3-a3", "d1-d2", "e4-b4", "d2-d1", "e5-e3", "d1-d2", "e3-i3"] {
//!     game.play(text.parse()?)?;
//! }
//! let outcome = game.outcome().expect("the king stands on the edge");
//! assert_eq!(outcome.winner, Some(Side::Defenders));
//! assert_eq!(outcome.reason, Reason::Escape);
//! assert_eq!(game.score(Side::Defenders).map(|score| score.points()), Some(172));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod board;
mod capture;
mod catalogue;
mod ending;
mod fort;
mod game;
mod legality;
mod moves;
mod notation;
mod outcome;
mod perft;
mod piece;
mod position;
mod ring;
mod road;
mod rules;
mod score;
mod square;
mod terrain;
mod variant;

pub use board::Board;
pub use capture::Capture;
pub use game::{Game, TreeError};
pub use legality::IllegalMove;
pub use moves::{Destinations, Move};
pub use notation::{BoardError, MoveListError, NotationError};
pub use outcome::{Outcome, Reason};
pub use piece::{Piece, Side};
pub use position::{Ply, Position};
pub use road::Call;
pub use rules::{Goal, KingStrength, Repetition, Rules, Throne};
pub use score::Score;
pub use square::Square;
pub use variant::{SetupError, UnknownVariant, Variant};
