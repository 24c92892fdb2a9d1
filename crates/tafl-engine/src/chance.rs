//! What Hard's scores come to in results. `tafl-train calibrate` measures the figures here.

use tafl_rules::{Side, Variant};

use crate::{score, tuning::POINTS_PER_LOGIT};

/// The share of the points that a side with this score goes on to take in self-play, from 0 to 1.
/// Only a forced result gives exactly 0 or 1.
pub fn winning_chance(variant: &Variant, side: Side, score: i32) -> f32 {
    if score::is_decided(score) {
        return f32::from(score > 0);
    }
    // A net learns from quick play, so the king's side does better or worse than it foretells.
    let (lean, points_per_logit) = match variant.id() {
        "tablut" => (-75, 135.0),
        "copenhagen" => (-35, 175.0),
        "brandubh" => (-205, 125.0),
        _ => (0, POINTS_PER_LOGIT as f32),
    };
    let points = if side == Side::Defenders { score + lean } else { score - lean };
    (1.0 / (1.0 + (-points as f32 / points_per_logit).exp())).clamp(0.01, 0.99)
}
