use std::{fmt, str::FromStr, sync::atomic::AtomicBool};

use chrono::{DateTime, Datelike, NaiveDate, NaiveTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use tafl_engine::{Engine, Level, Request};
use tafl_rules::{Move, Position, Side, Variant};

/// One day's game. Reads, prints and serialises as its UTC date, such as `2026-12-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Daily(NaiveDate);

/// Why a date has no Daily.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoDaily {
    /// It is not a date, or has more than four digits in its year.
    #[error("a date is written like 2027-01-31")]
    NotADate,
    /// It is before the first.
    #[error("the first Daily was on {}", Daily::FIRST)]
    TooEarly,
}

/// The first day of each generation of the opponent, which lasts until the next begins. To change
/// the opponent, add a row with a date still to come and keep the old player for the old dates.
const GENERATIONS: [(Daily, u32); 1] = [(Daily::FIRST, 1)];

impl Daily {
    /// Daily #1.
    pub const FIRST: Self = Self(NaiveDate::from_ymd_opt(2026, 12, 1).expect("a real date"));
    /// How long after its day a game can still be finished and posted.
    const GRACE: TimeDelta = TimeDelta::hours(3);

    /// The Daily of a date.
    pub fn on(date: NaiveDate) -> Result<Self, NoDaily> {
        match date {
            _ if date < Self::FIRST.0 => Err(NoDaily::TooEarly),
            _ if date.year() > 9999 => Err(NoDaily::NotADate),
            _ => Ok(Self(date)),
        }
    }

    /// The Daily at a moment.
    pub fn at(moment: DateTime<Utc>) -> Result<Self, NoDaily> {
        Self::on(moment.date_naive())
    }

    /// The Daily this many days later, or earlier if negative.
    pub fn offset(self, days: i32) -> Option<Self> {
        Self::on(self.0.checked_add_signed(TimeDelta::days(days.into()))?).ok()
    }

    /// Its date, in UTC.
    pub fn date(self) -> NaiveDate {
        self.0
    }

    /// Counted from 1.
    pub fn number(self) -> u32 {
        (self.0 - Self::FIRST.0).num_days() as u32 + 1
    }

    /// The player's side: the king's when the number is odd.
    pub fn side(self) -> Side {
        if self.number() % 2 == 1 { Side::Defenders } else { Side::Attackers }
    }

    /// Which opponent plays it.
    pub fn generation(self) -> u32 {
        GENERATIONS
            .iter()
            .rfind(|(first, _)| *first <= self)
            .map_or(1, |&(_, generation)| generation)
    }

    /// When the next Daily begins.
    pub fn ends(self) -> DateTime<Utc> {
        self.0.and_time(NaiveTime::MIN).and_utc() + TimeDelta::days(1)
    }

    /// When its leaderboard takes no more entries, and shows their moves.
    pub fn closes(self) -> DateTime<Utc> {
        self.ends() + Self::GRACE
    }

    /// The position that every Daily starts from.
    pub fn start() -> Position {
        Position::new(Variant::tablut())
    }

    /// What to ask the engine for the computer's move.
    pub fn request(self, position: &Position) -> Request {
        let seed = u64::from(self.generation()) << 32 | u64::from(self.number());
        Request::new(position.clone(), Level::Medium, seed)
    }

    /// The computer's move, or `None` if it is the player's turn or the game is over.
    pub fn reply(self, position: &Position) -> Option<Move> {
        if position.to_move() == self.side() {
            return None;
        }
        let reply = Engine::default().think(&self.request(position), &AtomicBool::new(false))?;
        Some(reply.best)
    }
}

impl FromStr for Daily {
    type Err = NoDaily;

    fn from_str(text: &str) -> Result<Self, NoDaily> {
        Self::on(text.parse().map_err(|_| NoDaily::NotADate)?)
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Daily {
    type Error = NoDaily;

    fn try_from(text: String) -> Result<Self, NoDaily> {
        text.parse()
    }
}

impl From<Daily> for String {
    fn from(daily: Daily) -> Self {
        daily.to_string()
    }
}
