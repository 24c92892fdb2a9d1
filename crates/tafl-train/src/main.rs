//! Trains Hard's evaluations. `docs/training.md` is the manual.

mod book;
mod calibrate;
mod files;
mod fit;
mod games_file;
mod labels;
mod mine;
mod net;
mod plant;
mod play;
mod self_play;

use std::{io::Write, process::ExitCode};

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Train the engine's evaluations by self-play. Every command is seeded; `play` and `train` go on
/// from where they were stopped.
#[derive(Parser)]
#[command(name = "tafl-train", version)]
enum Command {
    /// Play games to learn from
    Play(play::Play),
    /// Train a model on such games
    Train(net::Train),
    /// Turn a model into a net of integers
    Quantise(net::Quantise),
    /// Copy a net for another game, to try it there or to train on from it
    Adapt(net::Adapt),
    /// Fit the weights that judge the games without a net
    Fit(fit::Fit),
    /// Measure what the scores in a file of games came to in results
    Calibrate(calibrate::Calibrate),
    /// Find puzzles in a file of games, and prove them
    Puzzles(mine::Mine),
    /// Plant a bad move in strong games, and count how often the review marks it
    Plant(plant::Plant),
    /// Make an opening book
    Book(book::MakeBook),
}

impl Command {
    fn run(&self) -> Result {
        match self {
            Self::Play(play) => play.run(),
            Self::Train(train) => train.run(),
            Self::Quantise(quantise) => quantise.run(),
            Self::Adapt(adapt) => adapt.run(),
            Self::Fit(fit) => fit.run(),
            Self::Calibrate(calibrate) => calibrate.run(),
            Self::Puzzles(mine) => mine.run(),
            Self::Plant(plant) => plant.run(),
            Self::Book(book) => book.run(),
        }
    }
}

fn main() -> ExitCode {
    let done = Command::parse().run();
    if let Err(error) = &done {
        _ = writeln!(std::io::stderr(), "tafl-train: {error}");
    }
    ExitCode::from(u8::from(done.is_err()))
}

fn progress_bar(total: usize, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(total as u64).with_style(style)
}
