//! Turns stored entries into what players are shown.

use tafl_daily::{
    Daily, Ending,
    api::{Entry, Leaderboard, Share},
};

use crate::database::{Database, Stored};

const RESULTS: [(Ending, &str); 3] =
    [(Ending::Win, "win"), (Ending::Draw, "draw"), (Ending::Loss, "loss")];

pub fn stored_result(ending: Ending) -> String {
    RESULTS.into_iter().filter(|&(other, _)| other == ending).map(|(_, word)| word).collect()
}

pub struct Standings {
    daily: Daily,
    closed: bool,
    spread: Vec<Share>,
}

impl Standings {
    pub async fn read(database: &Database, daily: Daily, closed: bool) -> sqlx::Result<Self> {
        Ok(Self { daily, closed, spread: database.spread(daily).await? })
    }

    /// Equal scores share a rank. Moves are left out while they could still be copied.
    pub fn entry(&self, stored: Stored) -> Entry {
        let Stored { id, name, score, result, moves, resigned, hidden } = stored;
        let better = self.spread.iter().take_while(|share| share.score > score);
        let rank = 1 + better.map(|share| share.players).sum::<u64>();
        let result = RESULTS
            .into_iter()
            .find(|(_, word)| *word == result)
            .map_or(Ending::Loss, |(ending, _)| ending);
        let moves = self.closed.then(|| moves.split_whitespace().flat_map(str::parse).collect());
        Entry { id, rank, name, score, result, resigned, hidden, moves }
    }

    pub fn leaderboard(self, top: Vec<Stored>, own: Option<Stored>) -> Leaderboard {
        Leaderboard {
            date: self.daily,
            number: self.daily.number(),
            closed: self.closed,
            players: self.spread.iter().map(|share| share.players).sum(),
            top: top.into_iter().map(|stored| self.entry(stored)).collect(),
            you: own.map(|stored| self.entry(stored)),
            spread: self.spread,
        }
    }
}
