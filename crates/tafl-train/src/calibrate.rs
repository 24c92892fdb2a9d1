//! `calibrate`: what scores come to in results, for `tafl_engine::winning_chance`.

use std::path::PathBuf;

use clap::Args;
use tafl_engine::{plies_to_end, tuning::POINTS_PER_LOGIT};

use crate::{Result, games_file, labels::chance};

const BANDS: usize = 5;
/// Games that one side always wins would drive the curve on for ever.
const LIMIT: f32 = 2000.0;

#[derive(Args)]
pub struct Calibrate {
    /// A file from `play --steady`, played with the evaluation that is to be measured
    games: PathBuf,
}

impl Calibrate {
    pub fn run(&self) -> Result {
        let mut pairs = Vec::new();
        for game in games_file::read(&self.games)? {
            // A random move later on would spoil what a score foretold.
            let (points, turns) = (game.points(), game.turns.iter().rev());
            let scores = turns.take_while(|turn| !turn.was_random).map(|turn| turn.score);
            let open = scores.filter(|&score| plies_to_end(score.into()).is_none());
            pairs.extend(open.map(|score| (f32::from(score), points)));
        }
        if pairs.is_empty() {
            return Err("there are too few games to measure by".into());
        }
        let (scale, lean) = best_curve(&pairs);
        println!(
            "Over {} positions, the king's side has a lean of {lean} points, and {scale} make one logit.",
            pairs.len()
        );
        println!("| Foretold | Positions | Mean foretold | Scored |\n|---|---|---|---|");
        for band in 0..BANDS {
            let foretold =
                pairs.iter().map(|&(score, points)| (chance((score + lean) / scale), points));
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

/// The points per logit and the lean, in steps of 5, with the least squared error.
fn best_curve(pairs: &[(f32, f32)]) -> (f32, f32) {
    let error = |&(scale, lean): &(f32, f32)| -> f64 {
        let errors = pairs.iter().map(|(score, points)| chance((score + lean) / scale) - points);
        errors.map(|error| f64::from(error).powi(2)).sum()
    };
    let steps = [
        (5.0, 0.0),
        (-5.0, 0.0),
        (0.0, 5.0),
        (0.0, -5.0),
        (5.0, 5.0),
        (-5.0, -5.0),
        (5.0, -5.0),
        (-5.0, 5.0),
    ];
    let better = |&(least, (scale, lean)): &(f64, (f32, f32))| {
        let near = steps.iter().map(|(wider, more)| (scale + wider, lean + more));
        let allowed =
            near.filter(|(scale, lean)| (5.0..LIMIT).contains(scale) && lean.abs() < LIMIT);
        let best = allowed
            .map(|curve| (error(&curve), curve))
            .min_by(|one, other| one.0.total_cmp(&other.0));
        best.filter(|best| best.0 < least)
    };
    let start = (POINTS_PER_LOGIT as f32, 0.0);
    std::iter::successors(Some((error(&start), start)), better)
        .last()
        .map_or(start, |(_, curve)| curve)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_curve_that_made_the_results_is_found() {
        let scores = (-40..=40_i8).map(|step| 20.0 * f32::from(step));
        let pairs: Vec<_> = scores.map(|score| (score, chance((score - 60.0) / 135.0))).collect();
        assert_eq!(best_curve(&pairs), (135.0, -60.0));
    }
}
