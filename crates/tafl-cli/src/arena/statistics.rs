//! Elo and the sequential test. The two games of an opening are not independent, so a pair counts
//! as one sample.

use std::str::FromStr;

use serde::Serialize;

/// Standard deviations that hold 95% of a normal distribution.
const Z_95: f64 = 1.96;
/// The chance of accepting either hypothesis wrongly.
const RISK: f64 = 0.05;

/// The first entrant's score in each pair, from 0 to 1.
#[derive(Default)]
pub struct Samples(pub Vec<f64>);

impl Samples {
    fn count(&self) -> f64 {
        self.0.len() as f64
    }

    /// A clean sweep counts as if one game had been drawn, which keeps its Elo finite.
    fn mean(&self) -> f64 {
        let least = 0.25 / self.count();
        (self.0.iter().sum::<f64>() / self.count()).clamp(least, 1.0 - least)
    }

    /// Of the mean. One imagined sample is added, so that a few equal ones do not pass for certainty.
    fn variance(&self) -> f64 {
        let mean = self.mean();
        let squares: f64 = self.0.iter().map(|score| (score - mean).powi(2)).sum();
        (squares + 0.25) / (self.count() + 1.0) / self.count()
    }

    pub fn elo(&self) -> f64 {
        400.0 * (self.mean() / (1.0 - self.mean())).log10()
    }

    /// Half the width of the 95% interval.
    pub fn elo_error(&self) -> f64 {
        let slope = 400.0 / (10f64.ln() * self.mean() * (1.0 - self.mean()));
        Z_95 * self.variance().sqrt() * slope
    }
}

/// Decides between two hypotheses about the first entrant's lead in Elo, as soon as it can.
#[derive(Clone, Copy)]
pub struct Sprt([f64; 2]);

#[derive(Serialize)]
pub struct Verdict {
    /// The log-likelihood ratio.
    pub llr: f64,
    /// The hypothesis accepted, once one is.
    pub accepted: Option<f64>,
}

impl Sprt {
    pub fn judge(self, samples: &Samples) -> Verdict {
        let [low, high] = self.0.map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let llr = (high - low) * (2.0 * samples.mean() - low - high) / (2.0 * samples.variance());
        let is_clear = llr.abs() >= ((1.0 - RISK) / RISK).ln();
        Verdict { llr, accepted: is_clear.then_some(self.0[usize::from(llr > 0.0)]) }
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |word: &str| word.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        let bounds =
            text.split_once(',').and_then(|(low, high)| Some([number(low)?, number(high)?]));
        bounds
            .filter(|[low, high]| low < high)
            .map(Self)
            .ok_or("give two Elo figures within ±1000, the lower first, such as 0,20")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo() {
        let samples = Samples([0.5, 1.0].repeat(200));
        assert_eq!((samples.elo().round(), samples.elo_error().round()), (191.0, 23.0));
    }

    #[test]
    fn a_clean_sweep_has_a_finite_elo_and_no_result_is_certain() {
        assert_eq!(Samples(vec![1.0; 100]).elo().round(), 1040.0);
        assert_eq!(Samples(vec![0.0]).elo().round(), -191.0);
        assert!(Samples(vec![0.5; 4]).elo_error() > 100.0);
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let accepted = |scores: &[f64], times| {
            Sprt([0.0, 50.0]).judge(&Samples(scores.repeat(times))).accepted
        };
        assert_eq!(accepted(&[0.5, 1.0], 2), None);
        assert_eq!(accepted(&[0.5, 1.0], 10), Some(50.0));
        assert_eq!(accepted(&[0.0, 0.5, 1.0], 10), None);
        assert_eq!(accepted(&[0.0, 0.5, 1.0], 100), Some(0.0));
    }
}
