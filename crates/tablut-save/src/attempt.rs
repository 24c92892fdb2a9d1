//! The first attempt at each Daily. It is a record of its own, so it outlives the library's copy.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use tafl_daily::{Daily, Name, api::Submission};
use tafl_rules::Score;

use crate::{Identity, SavedGame, Store, Stored, stored::read_all};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    pub daily: Daily,
    pub game: SavedGame,
    pub posting: Posting,
    /// The token of the device that played it, if that was another. A game is only ever posted
    /// under one token, so that no two devices can enter it twice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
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

impl Posting {
    /// How near it has come.
    pub(crate) fn stage(&self) -> u8 {
        match self {
            Self::Unasked | Self::Refused(_) => 0,
            Self::Queued => 1,
            Self::Posted => 2,
        }
    }
}

impl Attempt {
    /// The token under which it is posted.
    pub fn secret<'a>(&'a self, identity: &'a Identity) -> &'a str {
        self.token.as_ref().unwrap_or(&identity.own().secret)
    }

    /// `None` until the game has ended.
    pub fn score(&self) -> Option<Score> {
        self.game.game.score(self.daily.side())
    }

    pub fn submission(&self, name: Name) -> Submission {
        let game = &self.game.game;
        let moves = game.position().played_moves().collect();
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
    const KEY_PREFIX: &str = "daily-";

    fn key(&self) -> String {
        format!("{}{}", Self::KEY_PREFIX, self.daily)
    }

    /// Of two games the one that was stored first counts.
    fn merge_onto(self, base: Option<&Self>, stored: Self) -> Self {
        if self.game.key() != stored.game.key() {
            let is_replaced = base.is_some_and(|base| base.game.key() == stored.game.key());
            return if is_replaced { self } else { stored };
        }
        let before = base.map_or(&Posting::Unasked, |base| &base.posting);
        // If both have changed it, a deletion wins, and else the one that has come further.
        let is_ours = self.posting != *before
            && (stored.posting == *before
                || self.posting == Posting::Unasked
                || self.posting.stage() > stored.posting.stage());
        let (posting, token) = if is_ours {
            (self.posting, self.token)
        } else {
            (stored.posting, stored.token.or(self.token))
        };
        Self { daily: self.daily, game: self.game.merge_onto(None, stored.game), posting, token }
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
    /// A posted or queued one comes first, then a finished one, then the one begun first.
    pub fn adopt(&mut self, theirs: &Attempt) -> bool {
        let claim = |it: &Attempt| {
            let (is_finished, length) = it.game.progress();
            (it.posting.stage(), is_finished, Reverse((it.game.started, it.game.seed)), length)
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
        let token = self.by_day.remove(&daily).and_then(|known| known.token);
        let attempt = Attempt { daily, game: saved.clone(), posting: Posting::Unasked, token };
        Some(self.by_day.entry(daily).or_insert(attempt))
    }

    /// Takes in what the store held when these attempts were still `base`.
    pub fn catch_up(&mut self, base: &Self, stored: Self) {
        for (daily, stored) in stored.by_day {
            let merged = match self.by_day.remove(&daily) {
                Some(ours) => ours.merge_onto(base.by_day.get(&daily), stored),
                None => stored,
            };
            self.by_day.insert(daily, merged);
        }
    }
}
