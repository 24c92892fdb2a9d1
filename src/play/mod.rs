//! The game in hand, and the requests that are the only way to change it.

mod in_hand;
mod study;

use bevy::prelude::*;
use chrono::{DateTime, Utc};
use tablut_save::{Matchup, SavedGame};
use tafl_coach::Draft;
use tafl_rules::{Game, Move, Position, Side, Variant};

use crate::{
    clock::Now,
    frame::{Awake, Step},
};
pub use in_hand::GameInHand;
pub use study::Mode;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .add_message::<Happened>()
        .add_systems(Update, apply_requests.in_set(Step::Play));
}

/// How a game is to begin.
#[derive(Clone, Debug)]
pub struct Plan {
    pub matchup: Matchup,
    /// With the moves that led there, if it goes on from another game.
    pub start: Box<Position>,
}

impl Plan {
    pub fn fresh(variant: &Variant, matchup: Matchup) -> Self {
        Self { matchup, start: Position::new(variant.clone()).into() }
    }

    /// Against the computer, the player takes the side that is to move.
    pub fn from_here(start: Position, usual: Matchup) -> Self {
        let computer = usual.computer.map(|_| !start.to_move());
        Self { matchup: Matchup { computer, ..usual }, start: start.into() }
    }

    pub fn begin(self, now: DateTime<Utc>) -> SavedGame {
        let used_undo = self.start.plies() > 0;
        let saved =
            SavedGame::new(now, rand::random(), self.matchup, Game::from(*self.start).into());
        SavedGame { used_undo, ..saved }
    }

    pub fn variant(&self) -> &Variant {
        self.start.variant()
    }

    /// Whether it begins anywhere but at its variant's start.
    pub fn goes_on(&self) -> bool {
        self.start.plies() > 0 || !self.start.began_as_usual()
    }
}

#[derive(Message, Clone, Debug)]
pub enum Request {
    /// A person's move.
    Move(Move),
    /// The computer's move, for the game as it stood at this revision.
    Reply {
        mv: Move,
        revision: u64,
    },
    Undo,
    Resign(Side),
    NewGame(Plan),
    /// Takes a game from the library, or an imported one, in hand.
    Open(Box<SavedGame>),
    /// Shows the position after this many plies, and changes nothing in the game.
    Show(usize),
    /// Makes the game on the board one of its own, since another window has its place in the library.
    BranchOff,
    /// Marks the game as played with help.
    NoteHelp,
    /// Lends the board to an analysis or an exercise.
    Study(Box<SavedGame>),
    /// Lends the board to the editor, or changes what is on it there.
    Edit(Box<Draft>),
    /// Shows a node of an analysis.
    GoTo(usize),
    /// Shows a node of an analysis, and ends the line in hand there.
    EndAt(usize),
    /// An exercise takes no more moves.
    Finish,
    LeaveStudy,
}

/// What a granted request did.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happened {
    Moved,
    TookBack,
    Resigned,
    Started,
    Opened,
    SteppedForward,
    Browsed,
    /// The board has been set for a study.
    Arranged,
    Edited,
}

impl Happened {
    /// Whether a move has just been made on the board, for the first time or again.
    pub fn is_forward(&self) -> bool {
        matches!(self, Self::Moved | Self::SteppedForward)
    }
}

fn apply_requests(
    mut requests: MessageReader<Request>,
    mut game: ResMut<GameInHand>,
    now: Res<Now>,
    mut happenings: MessageWriter<Happened>,
    mut awake: ResMut<Awake>,
) {
    for request in requests.read().cloned() {
        happenings.write_batch(game.apply(request, now.get()));
        awake.stay();
    }
}
