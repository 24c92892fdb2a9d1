//! `calibrate`: what scores come to in results, for `tafl_engine::winning_chance`.

use std::path::PathBuf;

use clap::Args;
use tafl_engine::plies_to_end;

use crate::{
    Result, games_file,
    labels::{chance, result},
};

const BANDS: usize = 5;

#[derive(Args)]
pub struct Calibrate {
    /// A file from `play`, played with the evaluation that is to be measured
    games: PathBuf,
}

impl Calibrate {
    pub fn run(&self) -> Result {
        let mut pairs = Vec::new();
        for game in games_file::read(&self.games)? {
            // A random move later on would spoil what a score foretold.
            let (points, turns) = (result(&game.end()), game.turns.iter().rev());
            let scores = turns.take_while(|turn| !turn.was_random).map(|turn| turn.score);
            let open = scores.filter(|&score| plies_to_end(score.into()).is_none());
            pairs.extend(open.map(|score| (f32::from(score), points)));
        }
        if pairs.is_empty() {
            return Err("there are too few games to measure by".into());
        }
        let scale = best_scale(&pairs);
        println!("{scale} points make one logit, over {} positions.", pairs.len());
        println!("| Foretold | Positions | Mean foretold | Scored |\n|---|---|---|---|");
        for band in 0..BANDS {
            let foretold = pairs.iter().map(|&(score, points)| (chance(score / scale), points));
            let within: Vec<_> = foretold
                .filter(|(chance, _)| ((chance * BANDS as f32) as usize).min(BANDS - 1) == band)
                .collect();
            let mean = |part: fn(&(f32, f32)) -> f32| {
                100.0 * within.iter().map(part).sum::<f32>() / within.len().max(1) as f32
            };
            let (low, high) = (100 * band / BANDS, 100 * (band + 1) / BANDS);
            println!(
                "| {low} to {high}% | {} | {:.0}% | {:.0}% |",
                within.len(),
                mean(|it| it.0),
                mean(|it| it.1)
            );
        }
        Ok(())
    }
}

/// The points per logit, in steps of 5, with the least squared error.
fn best_scale(pairs: &[(f32, f32)]) -> f32 {
    let error = |scale: f32| -> f64 {
        pairs.iter().map(|(score, points)| f64::from(chance(score / scale) - points).powi(2)).sum()
    };
    let tried = (10..=200_u8).map(|step| 5.0 * f32::from(step)).map(|scale| (error(scale), scale));
    tried.min_by(|one, other| one.0.total_cmp(&other.0)).map_or(0.0, |(_, scale)| scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_that_made_the_results_is_found() {
        let pairs: Vec<_> = (-40..=40_i8)
            .map(|step| 20.0 * f32::from(step))
            .map(|score| (score, chance(score / 135.0)))
            .collect();
        assert_eq!(best_scale(&pairs), 135.0);
    }
}
