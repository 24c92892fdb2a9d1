//! Logistic regression, by Adam on small batches.

use rand::seq::SliceRandom;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use tafl_engine::tuning::{POINTS_PER_LOGIT, TERMS, Weights};

use crate::labels::chance;

const EPOCHS: usize = 30;
const BATCH: usize = 512;
const FIRST_RATE: f32 = 0.01;
/// Pulls each weight towards 0, as hard as a few positions would, so that rare terms stay modest.
const PRIOR: f32 = 40.0;

#[derive(PartialEq)]
pub struct Sample {
    pub terms: Box<[u16]>,
    /// The defenders' chance of winning.
    pub target: f32,
}

fn error(logits: &[f32], sample: &Sample) -> f32 {
    chance(sample.terms.iter().map(|&term| logits[usize::from(term)]).sum()) - sample.target
}

/// The mean squared error.
pub fn loss(weights: &Weights, samples: &[Sample]) -> f32 {
    let logits = weights.0.map(|weight| f32::from(weight) / POINTS_PER_LOGIT as f32);
    samples.iter().map(|sample| error(&logits, sample).powi(2)).sum::<f32>() / samples.len() as f32
}

pub fn fit(samples: &[&Sample], seed: u64) -> Weights {
    let (mut order, mut rng) = (samples.to_vec(), ChaCha8Rng::seed_from_u64(seed));
    let [mut logits, mut first_moment, mut second_moment] = [[0.0f32; TERMS]; 3];
    for epoch in 0..EPOCHS {
        let rate = FIRST_RATE * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        order.shuffle(&mut rng);
        for batch in order.chunks(BATCH) {
            let pull = PRIOR * batch.len() as f32 / samples.len() as f32;
            let mut slope = logits.map(|logit| pull * logit);
            for sample in batch {
                let error = error(&logits, sample);
                sample.terms.iter().for_each(|&term| slope[usize::from(term)] += error);
            }
            for term in 0..TERMS {
                first_moment[term] += 0.1 * (slope[term] - first_moment[term]);
                second_moment[term] += 0.01 * (slope[term].powi(2) - second_moment[term]);
                logits[term] -= rate * first_moment[term] / (second_moment[term].sqrt() + 1e-6);
            }
        }
    }
    Weights(logits.map(|logit| (logit * POINTS_PER_LOGIT as f32).round() as i16))
}
