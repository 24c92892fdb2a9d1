//! A match's games as files, from which a match that was stopped can go on.

use std::{fs, path::PathBuf, time::Duration};

use tafl_rules::{Game, Position, Record, Side};

use super::{Match, referee::Played};
use crate::{Result, input, output};

impl Match {
    fn path(&self, number: u32) -> Option<PathBuf> {
        Some(self.records.as_ref()?.join(format!("game-{number}.otg")))
    }

    fn players(&self, side_of_a: Side) -> [(String, String); 2] {
        [(side_of_a, &self.a), (!side_of_a, &self.b)]
            .map(|(side, entrant)| (side.to_string(), entrant.name.clone()))
    }

    /// The file of the game with this number, unless an earlier run has written it.
    fn new_path(&self, number: u32) -> Option<PathBuf> {
        self.path(number).filter(|path| !(self.resume && path.exists()))
    }

    pub(super) fn prepare_records(&self) -> Result {
        let Some(folder) = &self.records else { return Ok(()) };
        output::named(folder, fs::create_dir_all(folder))?;
        let first = (1..=self.games).find_map(|number| self.new_path(number));
        first.as_deref().map_or(Ok(()), output::check)
    }

    pub(super) fn write_records(&self, games: &[Played], earlier: u32) -> Result {
        for (number, played) in (earlier + 1..).zip(games) {
            let Some(path) = self.new_path(number) else { continue };
            let mut record = Record::from(Game::from(played.end.clone()));
            record.tags.extend(self.players(played.side));
            output::write(&path, &record.to_string())?;
        }
        Ok(())
    }

    /// The game with this number, if an earlier run has played it.
    pub(super) fn recorded(
        &self,
        number: u32,
        opening: &Position,
        side: Side,
    ) -> std::result::Result<Option<Played>, String> {
        let Some(path) = self.path(number).filter(|path| self.resume && path.exists()) else {
            return Ok(None);
        };
        let read = || -> Result<Played> {
            let record = Record::read(&input::read_text(&path)?, &Game::from(opening.clone()))?;
            let end = record.game.position().clone();
            let is_ours = end.variant() == opening.variant()
                && end.rewound_to(0).hash() == opening.hash()
                && self.players(side).iter().all(|tag| record.tags.contains(tag))
                && (end.outcome().is_some() || end.plies() == self.max_plies as usize);
            let winner = end.outcome().and_then(|outcome| outcome.winner);
            let played = Played { side, winner, end, longest: [Duration::ZERO; 2] };
            Ok(is_ours.then_some(played).ok_or("it is no finished game of this match")?)
        };
        read().map(Some).map_err(|error| format!("{}: {error}", path.display()))
    }
}
