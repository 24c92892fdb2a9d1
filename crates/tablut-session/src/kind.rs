//! The kinds of game, and the one table of what each permits.

use tablut_save::SavedGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Against the computer or a friend. Practice for a Daily, and a Daily that has ended, are free.
    Free,
    /// The attempt that counts, until it ends.
    Daily,
    /// Against a person elsewhere, or watched, until it ends.
    Online,
    EndedOnline,
    /// A lesson or a puzzle.
    Exercise,
    SolvedExercise,
    Analysis,
    Editor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Permissions {
    pub undo: bool,
    pub resign: bool,
    pub hint: bool,
    /// Pieces that can be captured may be marked.
    pub threats: bool,
    /// It may be saved as a file, copied or linked to.
    pub export: bool,
    /// Its position may be taken to the engine on the analysis board.
    pub analyse: bool,
    /// A move may be made in any earlier position, where it starts a variation.
    pub branch: bool,
    /// A move may be chosen during the opponent's turn.
    pub premove: bool,
}

impl Kind {
    /// The kind of a game in the library.
    pub fn of(saved: &SavedGame) -> Self {
        match saved {
            _ if saved.analysis => Self::Analysis,
            _ if saved.is_at_stake() => Self::Daily,
            _ => Self::Free,
        }
    }

    #[rustfmt::skip]
    pub const fn permissions(self) -> Permissions {
        let [undo, resign, hint,  threats, export, analyse, branch, premove] = match self {
            Self::Free =>           [true,  true,  true,  true,  true,  true,  false, false],
            Self::Daily =>          [false, true,  false, false, false, false, false, false],
            Self::Online =>         [false, false, false, false, false, false, false, true],
            Self::EndedOnline =>    [false, false, false, false, true,  true,  false, false],
            Self::Exercise =>       [false, false, true,  false, false, false, false, false],
            Self::SolvedExercise => [false, false, false, false, false, true,  false, false],
            Self::Analysis =>       [false, false, false, true,  true,  true,  true,  false],
            Self::Editor =>         [false, false, false, false, false, true,  false, false],
        };
        Permissions { undo, resign, hint, threats, export, analyse, branch, premove }
    }
}
