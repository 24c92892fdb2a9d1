//! What Hard's scores come to in results. `tafl-train calibrate` measures the figures here.

use tafl_rules::{Goal, Variant};

use crate::score;

/// The share of the points that a side with this score goes on to take in self-play, from 0 to 1.
/// Only a forced result gives exactly 0 or 1.
pub fn winning_chance(variant: &Variant, score: i32) -> f32 {
    if score::is_decided(score) {
        return f32::from(score > 0);
    }
    let points_per_logit = match (variant.id(), variant.rules().goal) {
        (_, Goal::Edge) => 200.0,
        (_, Goal::Corner) => 200.0,
    };
    (1.0 / (1.0 + (-score as f32 / points_per_logit).exp())).clamp(0.01, 0.99)
}
