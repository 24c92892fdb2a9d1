//! Fits the weights of Hard's evaluation. Each round plays games with the weights of the round
//! before, and fits new ones to how those games went.

mod regression;
mod self_play;

use std::{fs, path::PathBuf, process::ExitCode};

use clap::{Parser, value_parser};
use tafl_engine::tuning::Weights;
use tafl_rules::Variant;

use self_play::SelfPlay;

/// Fit the evaluation's weights from self-play.
#[derive(Parser)]
#[command(name = "tafl-train", version)]
struct Arguments {
    /// The file to write after each round, such as crates/tafl-engine/weights/edge.txt
    output: PathBuf,
    /// The games to play, in turn; name one several times to play it more
    #[arg(long, default_value = "tablut", value_delimiter = ',')]
    variants: Vec<Variant>,
    /// The positions that each round adds
    #[arg(long, default_value = "30000,60000,120000", value_delimiter = ',', value_parser = value_parser!(u32).range(100..=10_000_000))]
    rounds: Vec<u32>,
    /// The nodes searched for each move
    #[arg(long, default_value_t = 1500)]
    nodes: u64,
    /// Begin with the engine's own weights, and not with a count of soldiers
    #[arg(long)]
    refine: bool,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> ExitCode {
    let Arguments { output, variants, rounds, nodes, refine, seed } = Arguments::parse();
    let mut weights =
        if refine { Weights::fitted(&variants[0]).clone() } else { Weights::material() };
    let (mut earlier, mut games) = (Vec::new(), 0);
    for (round, &positions) in rounds.iter().enumerate() {
        let fresh = SelfPlay { variants: &variants, weights: &weights, nodes, seed }
            .play(&mut games, positions);
        // The round before was played nearly as well, and steadies the fit.
        let samples: Vec<_> = fresh.iter().chain(&earlier).collect();
        let before = regression::loss(&weights, &fresh);
        weights = regression::fit(&samples, seed);
        let after = regression::loss(&weights, &fresh);
        println!(
            "Round {}: {games} games so far, loss {before:.4} before and {after:.4} after",
            round + 1
        );
        if let Err(error) = fs::write(&output, weights.to_string()) {
            eprintln!("tafl-train: {}: {error}", output.display());
            return ExitCode::FAILURE;
        }
        earlier = fresh;
    }
    ExitCode::SUCCESS
}
