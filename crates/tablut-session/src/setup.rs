use chrono::{DateTime, Utc};
use tablut_save::{Matchup, SavedGame};
use tafl_online::{Clock, TimeControl};
use tafl_rules::{Game, Position, Variant};

/// How a game is to begin.
#[derive(Clone, Debug)]
pub struct GameSetup {
    pub matchup: Matchup,
    /// With the moves that led there, if it continues another game.
    pub start: Box<Position>,
    /// The board is turned round for this game, since two players have swapped sides.
    pub is_flipped: bool,
    /// A game against the computer has none.
    pub clock: Option<TimeControl>,
}

impl GameSetup {
    pub fn new(variant: &Variant, matchup: Matchup) -> Self {
        Self::at(Position::new(variant.clone()), matchup)
    }

    pub fn at(start: Position, matchup: Matchup) -> Self {
        Self { matchup, start: start.into(), is_flipped: false, clock: None }
    }

    /// Against the computer, the player takes the side that is to move.
    pub fn from_position(start: Position, usual: Matchup) -> Self {
        let computer = usual.computer.map(|_| !start.to_move());
        Self::at(start, Matchup { computer, ..usual })
    }

    pub fn begin(self, now: DateTime<Utc>) -> SavedGame {
        let used_undo = self.start.plies() > 0;
        let saved =
            SavedGame::new(now, rand::random(), self.matchup, Game::from(*self.start).into());
        let clock = self.clock.filter(|_| self.matchup.computer.is_none()).map(Clock::new);
        SavedGame { used_undo, clock, ..saved }
    }

    pub fn variant(&self) -> &Variant {
        self.start.variant()
    }

    /// Whether it begins anywhere but at its variant's start.
    pub fn is_from_position(&self) -> bool {
        self.start.plies() > 0 || !self.start.began_as_usual()
    }
}
