//! What a text says about one game, in any format, before the rules have checked it.

use super::{Problem, RecordError};
use crate::{
    Board, Side, Variant,
    notation::scanner::{Branch, WrittenMove},
};

#[derive(Default)]
pub(super) struct Transcript {
    /// `None` if the text names no game.
    pub(super) variant: Option<Variant>,
    /// In place of the variant's layout.
    pub(super) board: Option<(Line, Board)>,
    /// In place of the variant's first side.
    pub(super) to_move: Option<Side>,
    pub(super) tags: Vec<(String, String)>,
    pub(super) tokens: Vec<(Line, Token)>,
}

/// Counted from 1, in a format that has lines.
pub(super) type Line = Option<usize>;

#[derive(Clone)]
pub(super) enum Token {
    /// A number that is not marked as one counts only where it is due.
    Number {
        number: usize,
        is_marked: bool,
    },
    /// The lines below belong to this variation. It may leave out its turn's first move.
    Variation {
        address: Vec<Branch>,
        skips_first: bool,
    },
    Move(WrittenMove),
    Comment(String),
    StartComment(String),
    /// `---`, which may end a variation too.
    Resign,
    /// The game stands after so many plies of its main line.
    StandsAfter(usize),
    End(Statement),
    /// Reading stopped here.
    Invalid(Problem),
}

/// What a text says about the end of the game.
#[derive(Clone, Copy)]
pub(super) enum Statement {
    /// The winner, or a draw.
    Result(Option<Side>),
    /// With no side named, the side to move has lost.
    Loss(Cause, Option<Side>),
}

/// Where a text gives both, the later one holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause {
    Resignation,
    Timeout,
}

impl Transcript {
    pub(super) fn of(variant: Variant) -> Self {
        Self { variant: Some(variant), ..Self::default() }
    }

    /// Keeps a tag, unless its value is empty or unknown.
    pub(super) fn tag(&mut self, name: &str, value: &str) {
        if value.contains(|letter| !matches!(letter, '?' | '.' | ' ')) {
            let text = value.replace(char::is_control, " ");
            self.tags.push((name.to_owned(), text.trim().to_owned()));
        }
    }
}

pub(super) type Transcribed = Result<Transcript, RecordError>;
