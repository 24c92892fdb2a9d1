//! Game records. A module in `formats` makes a transcript of a text, and `replay` checks that against the rules.

mod claims;
mod decode;
mod ending;
mod error;
mod formats;
mod opentafl;
mod reader;
mod replay;
mod split;
mod transcript;
mod write;

use std::collections::BTreeMap;

use crate::Game;
pub use error::{Problem, RecordError};
pub use reader::{Reader, Reading};
pub use split::Entry;

/// A game with all that is written about it. It prints as an `.otg` file.
///
/// The game stands at the end of the record's main line, and holds its variations as other nodes.
///
/// ```
/// use tafl_rules::{Game, Record, Variant};
///
/// let text = "[variant:brandubh]\n[event:Club night]\n\n\
///     1. d2-e2 d3-d2\n[A usual start.|]\n\n\
///     1b.1.1a. ..... c4-c2";
/// let record = Record::read(text, &Game::new(Variant::tablut()))?;
/// assert_eq!(record.game.position().variant().id(), "brandubh");
/// assert_eq!((record.game.position().plies(), record.game.nodes().len()), (2, 3));
/// assert_eq!(record.comments[&1], "A usual start.");
/// assert!(record.to_string().contains("1b.1.1a. ..... c4-c2"));
/// # Ok::<(), tafl_rules::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// The moves.
    pub game: Game,
    /// Tags such as `event` and `attackers`, in order. Those that give the rules, the start and a
    /// result that [`Game::outcome`] has are not among them.
    pub tags: Vec<(String, String)>,
    /// The comment on each node that has one. Node 0 is the start.
    pub comments: BTreeMap<usize, String>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, tags: Vec::new(), comments: BTreeMap::new() }
    }
}

impl Record {
    /// The most bytes in a record. A long annotated game has about 25,000.
    pub const MAX_BYTES: usize = 1 << 20;
    /// The most bytes in a file of many games.
    pub const MAX_FILE_BYTES: usize = 16 << 20;
    /// The most moves in a record, variations included.
    pub const MAX_MOVES: usize = 10_000;
    /// The most variations within each other.
    pub const MAX_NESTING: usize = 100;

    /// Reads a record, a bare list of moves, a position or a rules string. Unlike a [`Reader`], it tries
    /// no other game than the one that the text or `fallback` gives.
    ///
    /// Whatever the text does not say comes from `fallback`: a bare list plays on from it, and a
    /// bare position takes its rules. Moves may be typed as people do type them: in either case,
    /// as `e3h3` or `e3 – h3`, with or without numbers, captures and marks such as `?!`, and between
    /// commas or semicolons. A capture that is written must be real. `---` resigns for the side to move.
    pub fn read(text: &str, fallback: &Game) -> Result<Self, RecordError> {
        Self::read_strictly(text, fallback, false)
    }

    /// Like [`Self::read`], but plays on when a position stands for the third time, as some sites do.
    pub fn read_without_repetition(text: &str, fallback: &Game) -> Result<Self, RecordError> {
        Self::read_strictly(text, fallback, true)
    }

    fn read_strictly(
        text: &str,
        fallback: &Game,
        ignores_repetition: bool,
    ) -> Result<Self, RecordError> {
        let fallback = fallback.clone();
        match (Reader { fallback, tries_other_games: false, ignores_repetition }).read(text) {
            Reading::Whole(record) | Reading::Assumed(record) => Ok(record),
            Reading::Partial(_, error) | Reading::Refused(error) => Err(error),
            Reading::Ambiguous(_) => unreachable!("only one game was tried"),
        }
    }

    /// Whether a line is a title: words that say nothing which would change the game.
    pub fn is_title(line: &str) -> bool {
        formats::is_title(line)
    }

    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }
}

impl Game {
    /// This game after a list of moves such as `1. e3-h3 d1-d3 2. Ke5-e3xd3 ---`, typed in any
    /// way that [`Record::read`] accepts.
    pub fn after_moves(&self, text: &str) -> Result<Self, RecordError> {
        let tokens = formats::bare_moves(text)?;
        replay::replay(self, &tokens).map(|record| record.game).map_err(|failure| failure.error)
    }
}
