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
//!
//! # Searching
//!
//! [`Position::play_unchecked`] and [`Position::undo`] allocate nothing after [`Position::reserve`],
//! and keep the hash, repetition and every ending up to date.
//!
//! ```
//! use tafl_rules::{Position, Variant};
//!
//! let mut position = Position::new("brandubh".parse::<Variant>()?);
//! let mut replies = 0;
//! for mv in position.legal_moves().collect::<Vec<_>>() {
//!     position.play_unchecked(mv);
//!     replies += position.legal_moves().count();
//!     position.undo();
//! }
//! assert_eq!(replies, 960);
//! # Ok::<(), tafl_rules::VariantError>(())
//! ```
//!
//! # Notation
//!
//! [`Square`], [`Move`], [`Board`] and [`Variant`] read and print in OpenTafl's notation, and
//! serialise as that text. A [`Record`] is an `.otg` file: a game with its tags, comments and
//! variations. A [`Reader`] takes the formats of other sites and programs too, and finds the game that
//! a text does not name. No text makes a reader panic, and every error names its cause.
//!
//! ```
//! use tafl_rules::{Game, Variant};
//!
//! let error = Game::new(Variant::tablut()).after_moves("1. e3-h3 e1-e3").unwrap_err();
//! assert_eq!(error.to_string(), "line 1, move 2: e1-e3 is illegal: the piece on e2 is in the way");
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
mod reach;
mod record;
mod result;
mod ring;
mod road;
mod rules;
mod score;
mod square;
mod symmetry;
mod tactics;
mod terrain;
mod tree;
mod variant;

pub use board::Board;
pub use capture::Capture;
pub use game::{Game, TreeError};
pub use legality::IllegalMove;
pub use moves::{Destinations, Move};
pub use notation::{BoardError, NotationError, VariantError};
pub use outcome::{Outcome, Reason};
pub use piece::{Piece, Side};
pub use position::{Ply, Position};
#[doc(hidden)]
pub use record::Problem as RecordProblem;
pub use record::{Entry, Reader, Reading, Record, RecordError};
pub use result::{Declaration, GameResult};
pub use road::Call;
pub use rules::{
    Goal, KingStrength, Repetition, Rules, Throne, ThroneAgainstDefenders, ThroneAgainstKing,
};
pub use score::Score;
pub use square::Square;
pub use symmetry::Symmetry;
pub use terrain::SpecialSquares;
pub use variant::{SetupError, Variant};
