use std::fmt;

use super::{Record, transcript::Line};
use crate::{
    BoardError, GameResult, IllegalMove, Move, NotationError, Outcome, SetupError, Side, Square,
    VariantError,
};

/// Where a record went wrong, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    /// The line, counted from 1, unless the error is the whole text's.
    pub line: Option<usize>,
    /// The faulty move's place in the game, counting both sides' moves from 1.
    pub(super) number: Option<usize>,
    pub(super) problem: Box<Problem>,
    /// The format or the game that the text was taken for, where a reader might expect another,
    /// and the first mover if that is not the usual one.
    pub(super) read_as: Option<(String, Option<Side>)>,
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.number) {
            (Some(line), Some(number)) => write!(f, "line {line}, move {number}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(number)) => write!(f, "move {number}: ")?,
            (None, None) => {}
        }
        self.problem.fmt(f)?;
        self.read_as.iter().try_for_each(|(name, first)| match first {
            Some(side) => write!(f, " (read as {name}, with the {side} first)"),
            None => write!(f, " (read as {name})"),
        })
    }
}

impl std::error::Error for RecordError {}

impl RecordError {
    /// For the game's translations, and no stable interface: the move's number, the problem, and what the text was read as.
    #[doc(hidden)]
    pub fn parts(&self) -> (Option<usize>, &Problem, Option<&(String, Option<Side>)>) {
        (self.number, &self.problem, self.read_as.as_ref())
    }
}

impl Problem {
    /// As an error of the whole text.
    pub(super) fn unplaced(self) -> RecordError {
        self.at(None)
    }

    pub(super) fn at(self, line: Line) -> RecordError {
        RecordError { line, number: None, problem: self.into(), read_as: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[doc(hidden)]
#[non_exhaustive]
pub enum Problem {
    #[error("it is larger than the limit of {} MiB", Record::MAX_BYTES >> 20)]
    TooLarge,
    #[error(
        "it is larger than the limit of {} MiB for a game, and {} MiB for a file of many",
        Record::MAX_BYTES >> 20,
        Record::MAX_FILE_BYTES >> 20
    )]
    FileTooLarge,
    #[error("it has more than the limit of {} moves", Record::MAX_MOVES)]
    TooManyMoves,
    #[error("its variations are nested deeper than the limit of {}", Record::MAX_NESTING)]
    TooDeep,
    #[error("it is not text")]
    NotText,
    #[error("a {0} is never closed")]
    Unclosed(char),
    #[error("the {0} tag stands twice")]
    RepeatedTag(&'static str),
    #[error("this tag comes after the moves, and a record holds only one game")]
    SecondGame,
    #[error("a result is {0}")]
    UnknownResult(&'static str),
    #[error("the result tag does not agree with the moves, by which {0}")]
    WrongResult(GameResult),
    #[error("the record gives two results that do not agree")]
    TwoResults,
    #[error("a record holds only one game")]
    SecondRow,
    #[error("the side to move, a or d, must follow the board")]
    NoSideToMove,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is not one game from hnefatafl.org, tafl-database or PlayTaflOnline")]
    OtherJson,
    #[error("this PlayTaflOnline game’s {0} is not one that is known")]
    UnknownField(String),
    #[error("a board has 7, 11 or 13 squares a side, not {0}")]
    OrgSize(String),
    #[error("a Ludii trial is not supported, since its rules are in Ludii’s own files")]
    Ludii,
    #[error("of the server’s games, only Ashton’s is supported")]
    NotAshton,
    #[error("the rules of tafl-database’s variant {0} are not known")]
    UnknownDatabaseVariant(String),
    #[error("{0} is illegal: the game is over: {1}")]
    AfterEnd(Move, Outcome),
    #[error("{0} is written as a move of the {1}, but it is not their turn")]
    OutOfTurn(Move, Side),
    #[error("this variation branches from a move that the record does not have")]
    NoSuchBranch,
    #[error("the game cannot stand after a move that the record does not have")]
    NoSuchPly,
    #[error("{0} is not this move's number, so moves are missing or doubled")]
    Misnumbered(usize),
    #[error("unsupported rule: jumps and berserk moves")]
    Jump,
    #[error("{0} is illegal: {1}")]
    Illegal(Move, IllegalMove),
    #[error("{0} is written as the king's move, but he is not on {from}", from = .0.from)]
    NotTheKing(Move),
    #[error("{0} is written as taking {1}, but the rules give no such capture")]
    FalseCapture(Move, Square),
    #[error("nobody can resign: the game is over")]
    LateResignation,
    #[error(transparent)]
    Unreadable(#[from] NotationError),
    #[error(transparent)]
    Variant(#[from] VariantError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Setup(#[from] SetupError),
}
