//! The first attempt at each Daily. It is a record of its own, so it outlives the library's copy.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use tafl_daily::{Daily, Name, api::Submission};
use tafl_rules::Score;

use crate::{SavedGame, Store, Stored, stored::read_all};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub daily: Daily,
    pub game: SavedGame,
    pub posting: Posting,
}

/// How far a game has come on its way to the leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Posting {
    Unasked,
    Queued,
    Posted,
    /// With the server's reason.
    Refused(String),
}

impl Attempt {
    pub(crate) const KEY_PREFIX: &str = "daily-";

    /// `None` until the game has ended.
    pub fn score(&self) -> Option<Score> {
        self.game.game.score(self.daily.side())
    }

    /// Whether nothing of another attempt at this day would be lost if this one replaced it.
    pub fn includes(&self, other: &Self) -> bool {
        self.game.key() == other.game.key() && self.game.includes(&other.game)
    }

    pub fn submission(&self, name: Name) -> Submission {
        let game = &self.game.game;
        let moves = game.position().history().map(|ply| ply.mv).collect();
        Submission {
            generation: self.daily.generation(),
            name,
            moves,
            resigned: game.resigned().is_some(),
        }
    }
}

impl Stored for Attempt {
    const VERSION: u32 = 1;

    fn key(&self) -> String {
        format!("{}{}", Self::KEY_PREFIX, self.daily)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Attempts {
    pub by_day: BTreeMap<Daily, Attempt>,
    /// Days whose record is there but cannot be opened. Such a record is left as it is.
    pub unreadable: Vec<(Daily, String)>,
}

impl Attempts {
    pub async fn load(store: &impl Store) -> Result<Self, String> {
        let mut attempts = Self::default();
        read_all(store, Attempt::KEY_PREFIX, |key, read: Result<Attempt, _>| match read {
            Ok(attempt) => _ = attempts.by_day.insert(attempt.daily, attempt),
            Err(cause) => attempts
                .unreadable
                .extend(key[Attempt::KEY_PREFIX.len()..].parse().map(|daily| (daily, cause))),
        })
        .await?;
        Ok(attempts)
    }

    /// Whether a game begun now would be the one that counts.
    pub fn is_untried(&self, daily: Daily) -> bool {
        !self.by_day.contains_key(&daily)
            && self.unreadable.iter().all(|(other, _)| *other != daily)
    }

    pub fn score(&self, daily: Daily) -> Option<Score> {
        self.by_day.get(&daily)?.score()
    }

    /// Finished days in a row, up to today or, while today is still to be finished, yesterday.
    pub fn streak(&self, today: Daily) -> usize {
        let is_finished = |daily: &Daily| self.score(*daily).is_some();
        let last = Some(today).filter(is_finished).or(today.offset(-1));
        std::iter::successors(last, |daily| daily.offset(-1)).take_while(is_finished).count()
    }

    /// Takes an attempt from elsewhere if it has the better claim to its day, and says whether it did.
    /// A posted one comes first, then a finished one, then the one begun first.
    pub fn adopt(&mut self, theirs: &Attempt) -> bool {
        let claim = |it: &Attempt| {
            let (is_finished, length) = it.game.progress();
            (
                it.posting == Posting::Posted,
                is_finished,
                Reverse((it.game.started, it.game.seed)),
                length,
            )
        };
        let is_better = match self.by_day.get(&theirs.daily) {
            Some(ours) if ours.score().is_some() && ours.game.key() == theirs.game.key() => false,
            Some(ours) => claim(theirs) > claim(ours),
            None => self.is_untried(theirs.daily),
        };
        if is_better {
            self.by_day.insert(theirs.daily, theirs.clone());
        }
        is_better
    }

    /// Takes note of a counted game as it now stands, and answers with its record if that changed.
    /// A record only ever moves on: neither another game nor an earlier state replaces it.
    pub fn follow(&mut self, saved: &SavedGame) -> Option<&Attempt> {
        let daily = saved.counted_daily()?;
        let has_moved_on = match self.by_day.get(&daily) {
            Some(known) => {
                known.game.key() == saved.key()
                    && known.score().is_none()
                    && saved.progress() > known.game.progress()
            }
            None => self.is_untried(daily),
        };
        if !has_moved_on {
            return None;
        }
        self.by_day
            .insert(daily, Attempt { daily, game: saved.clone(), posting: Posting::Unasked });
        self.by_day.get(&daily)
    }
}
