//! Glicko-2, with a term for the stronger side that is learnt from the games.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2},
};
use tafl_rules::Side;

use crate::BySide;

const CONFIG: Glicko2Config = Glicko2Config { tau: 0.75, convergence_tolerance: 1e-6 };
/// The most points by which one game moves the attackers' advantage.
const ADVANTAGE_STEP: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { rating: 1500.0, deviation: 500.0, volatility: 0.09 }
    }
}

impl Rating {
    /// With a larger deviation, a rating is provisional.
    pub const ESTABLISHED_DEVIATION: f64 = 110.0;

    pub fn points(self) -> i32 {
        self.rating.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > Self::ESTABLISHED_DEVIATION
    }
}

/// Updates both ratings, and the points that having the attackers is worth, for one game.
pub fn rate(ratings: &mut BySide<Rating>, advantage: &mut f64, winner: Option<Side>) {
    let bonus = BySide { attackers: *advantage, defenders: 0.0 };
    let before = BySide::from_fn(|side| {
        let Rating { rating, deviation, volatility } = ratings[side];
        Glicko2Rating { rating: rating + bonus[side], deviation, volatility }
    });
    let outcome = match winner {
        Some(Side::Attackers) => Outcomes::WIN,
        Some(Side::Defenders) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let (attackers, defenders) = glicko2(&before.attackers, &before.defenders, &outcome, &CONFIG);
    *ratings = BySide::from_fn(|side| {
        let Glicko2Rating { rating, deviation, volatility } = BySide { attackers, defenders }[side];
        Rating { rating: rating - bonus[side], deviation, volatility }
    });
    let (expected, _) = expected_score(&before.attackers, &before.defenders);
    *advantage += ADVANTAGE_STEP * (outcome.to_chess_points() - expected);
}
