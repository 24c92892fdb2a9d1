//! `tafl match`.

mod player;
mod records;
mod referee;
mod report;
mod statistics;

use std::{
    collections::BTreeMap,
    io::Write,
    path::PathBuf,
    sync::{
        atomic::{AtomicU32, Ordering},
        mpsc,
    },
    thread,
};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use tafl_rules::{Game, Position};

use crate::{Result, limits::SearchLimits};
use player::Entrant;
use report::Report;
use statistics::Sprt;

const DEFAULT_MOVE_MS: u64 = 100;

#[derive(Args)]
pub struct Match {
    /// easy, medium, hard, step-N, hard-no-net, net:FILE, random, novice, or exec:COMMAND for an outside engine
    a: Entrant,
    /// The opponent, likewise
    b: Entrant,
    /// Each opening is played twice, with sides swapped
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[command(flatten)]
    limits: SearchLimits,
    /// B's time for a move, if it is not A's
    #[arg(long, conflicts_with_all = ["nodes", "depth"])]
    b_time_ms: Option<u64>,
    /// A game that lasts this long is drawn
    #[arg(long, default_value_t = 400)]
    max_plies: u32,
    /// How many random plies make an opening
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u32).range(..=40))]
    opening_plies: u32,
    /// Decides the openings and the players' choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop once A's lead is shown to be nearer to one of two Elo figures, such as 0,20
    #[arg(long, allow_hyphen_values = true, value_name = "LOW,HIGH")]
    sprt: Option<Sprt>,
    /// Games played at a time
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    jobs: u32,
    /// Write each game to this folder as a record
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,
    /// Count the games that the folder holds already, and play only the rest
    #[arg(long, requires = "records")]
    resume: bool,
}

impl Match {
    pub fn run(&self, game: &Game, json: bool, out: &mut impl Write) -> Result {
        if let Some(outcome) = game.result() {
            return Err(format!("the game is over: {outcome}").into());
        }
        let searchers = [&self.a, &self.b].iter().filter(|entrant| entrant.is_hard()).count();
        self.limits.check_memory(searchers * self.jobs as usize)?;
        self.prepare_records()?;
        let report = self.play_all(game.position())?;
        if json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?);
        }
        let (a, b, games) = (&self.a.name, &self.b.name, report.all.games);
        Ok(write!(
            out,
            "{a} against {b}, {games} games of {}\n{report}",
            game.position().variant().name()
        )?)
    }

    /// What the entrant in a seat may use, and its time as an outside engine is told it.
    fn allowance(&self, seat: usize) -> (SearchLimits, u64) {
        let mut limits = self.limits;
        limits.time_ms = self.b_time_ms.filter(|_| seat == 1).or(limits.time_ms);
        (limits, limits.time_ms.unwrap_or(DEFAULT_MOVE_MS))
    }

    fn play_all(&self, start: &Position) -> Result<Report> {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left: {msg}")?;
        let bar = ProgressBar::new(self.games.into()).with_style(style);
        let (next_pair, pairs) = (&AtomicU32::new(0), self.games.div_ceil(2));
        thread::scope(|scope| {
            // The players stop when `results` is dropped.
            let (sender, results) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, self.jobs as usize) {
                scope.spawn(move || {
                    let claims =
                        std::iter::repeat_with(|| next_pair.fetch_add(1, Ordering::Relaxed));
                    claims
                        .take_while(|&pair| pair < pairs)
                        .try_for_each(|pair| sender.send((pair, self.play_pair(start, pair))).ok())
                });
            }
            // Pairs count in order, so that quick games do not sway the test.
            let (mut report, mut early) = (Report::default(), BTreeMap::new());
            for (pair, games) in results {
                early.insert(pair, games?);
                while let Some(games) = early.remove(&report.all.games.div_ceil(2)) {
                    self.write_records(&games, report.all.games)?;
                    report.add(&games, self.sprt);
                    bar.set_message(report.headline());
                    bar.set_position(report.all.games.into());
                    if report.sprt.as_ref().is_some_and(|verdict| verdict.accepted.is_some()) {
                        return Ok(report);
                    }
                }
            }
            Ok(report)
        })
    }
}
