//! A match's results, for the first entrant.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;
use tafl_rules::Side;

use super::{
    referee::Played,
    statistics::{Samples, Sprt, Verdict},
};

#[derive(Default, Serialize)]
pub struct Tally {
    pub games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
}

#[derive(Default, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub all: Tally,
    elo: f64,
    elo_error: f64,
    as_attackers: Tally,
    as_defenders: Tally,
    reasons: BTreeMap<String, u32>,
    plies: usize,
    longest_move_ms: [u128; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<Verdict>,
    #[serde(skip)]
    samples: Samples,
}

impl Tally {
    fn add(&mut self, game: &Played) {
        self.games += 1;
        *[&mut self.losses, &mut self.draws, &mut self.wins][game.half_points()] += 1;
    }
}

impl Report {
    pub fn add(&mut self, pair: &[Played], sprt: Option<Sprt>) {
        for game in pair {
            self.all.add(game);
            match game.side {
                Side::Attackers => self.as_attackers.add(game),
                Side::Defenders => self.as_defenders.add(game),
            }
            let reason =
                game.end.outcome().map_or("max-plies".into(), |outcome| outcome.reason.to_string());
            *self.reasons.entry(reason).or_default() += 1;
            self.plies += game.end.plies();
            for (longest, time) in self.longest_move_ms.iter_mut().zip(game.longest) {
                *longest = time.as_millis().max(*longest);
            }
        }
        let half_points: usize = pair.iter().map(Played::half_points).sum();
        self.samples.0.push(half_points as f64 / (2 * pair.len()) as f64);
        let tenths = |figure: f64| (figure * 10.0).round() / 10.0;
        (self.elo, self.elo_error) = (tenths(self.samples.elo()), tenths(self.samples.elo_error()));
        self.sprt = sprt.map(|sprt| sprt.judge(&self.samples));
    }

    pub fn headline(&self) -> String {
        format!("{}, Elo {:+.0} ± {:.0}", self.all, self.elo, self.elo_error)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, wins, draws, losses } = *self;
        let percent = f64::from(2 * wins + draws) * 50.0 / f64::from(games.max(1));
        write!(f, "{percent:.1}% ({wins} won, {draws} drawn, {losses} lost)")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reasons: Vec<_> =
            self.reasons.iter().map(|(reason, count)| format!("{reason} {count}")).collect();
        let [first, second] = self.longest_move_ms;
        writeln!(f, "In all:        {}", self.headline())?;
        writeln!(f, "As attackers:  {}", self.as_attackers)?;
        writeln!(f, "As defenders:  {}", self.as_defenders)?;
        writeln!(f, "Endings:       {}", reasons.join(", "))?;
        writeln!(f, "Plies a game:  {}", self.plies / self.all.games.max(1) as usize)?;
        writeln!(f, "Longest move:  {first} ms, and the opponent's {second} ms")?;
        match self.sprt {
            Some(Verdict { llr, accepted: Some(elo) }) => {
                writeln!(f, "Test:          {elo:+} Elo accepted (LLR {llr:.2})")
            }
            Some(Verdict { llr, accepted: None }) => {
                writeln!(f, "Test:          undecided (LLR {llr:.2})")
            }
            None => Ok(()),
        }
    }
}
