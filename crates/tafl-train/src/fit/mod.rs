//! `fit`: the weights of the evaluation that needs no net. Each round plays games with the weights
//! of the round before, and fits new ones to how those games went.

mod regression;

use std::path::PathBuf;

use clap::{Args, value_parser};
use tafl_engine::{
    Engine,
    tuning::{Weights, for_each_term},
};
use tafl_rules::Variant;

use crate::{Result, files, progress_bar, self_play::SelfPlay};
use regression::Sample;

const LOT: usize = 64;
const DECAY: f32 = 0.93;

#[derive(Args)]
pub struct Fit {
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

impl Fit {
    pub fn run(&self) -> Result {
        let Self { output, variants, rounds, nodes, refine, seed } = self;
        let mut weights =
            if *refine { Weights::fitted(&variants[0]).clone() } else { Weights::material() };
        let (mut earlier, mut games) = (Vec::new(), 0);
        for (round, &positions) in (1..).zip(rounds) {
            let engine = &|| Engine::new(1, 1).with_weights(weights.clone());
            let self_play =
                SelfPlay { variants, engine, nodes: *nodes, has_random_moves: true, seed: *seed };
            let fresh = sample(&self_play, &mut games, positions as usize);
            // The round before was played nearly as well, and steadies the fit.
            let samples: Vec<_> = fresh.iter().chain(&earlier).collect();
            let before = regression::loss(&weights, &fresh);
            weights = regression::fit(&samples, *seed);
            let after = regression::loss(&weights, &fresh);
            println!(
                "Round {round}: {games} games so far, loss {before:.4} before and {after:.4} after"
            );
            files::replace(output, weights.to_string().as_bytes())?;
            earlier = fresh;
        }
        Ok(())
    }
}

/// At least `wanted` samples. `games` counts those played, and numbers them.
fn sample(self_play: &SelfPlay, games: &mut usize, wanted: usize) -> Vec<Sample> {
    let (bar, mut samples) = (progress_bar(wanted, "positions"), Vec::new());
    while samples.len() < wanted {
        for game in self_play.play(*games..*games + LOT) {
            game.for_each_label(DECAY, |position, target| {
                let mut terms = Vec::new();
                for_each_term(position, |term| terms.push(term as u16));
                samples.push(Sample { terms: terms.into(), target });
            });
        }
        *games += LOT;
        bar.set_position(samples.len() as u64);
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_repeats_with_its_seed_and_its_fit_foretells_other_games_better() {
        let (variants, material) = (["brandubh".parse().unwrap()], Weights::material());
        let engine = &|| Engine::new(1, 1).with_weights(material.clone());
        let self_play =
            SelfPlay { variants: &variants, engine, nodes: 150, has_random_moves: true, seed: 1 };
        let (samples, unseen) =
            (sample(&self_play, &mut 0, 4000), sample(&self_play, &mut 10_000, 1000));
        assert!(samples == sample(&self_play, &mut 0, 4000));
        let fitted = regression::fit(&samples.iter().collect::<Vec<_>>(), 1);
        assert!(regression::loss(&fitted, &unseen) < regression::loss(&material, &unseen));
    }
}
