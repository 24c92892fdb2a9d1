//! Hard's guess at who stands better: a net's, or the sum of a fitted weight for each thing seen.

mod cordon;
mod patterns;
mod terms;
mod weights;

use tafl_rules::{Position, Side};

use crate::net::{Accumulators, Net};
pub use terms::{TERMS, for_each_term};
pub use weights::Weights;

/// A score of this much means odds of e to 1.
pub const POINTS_PER_LOGIT: i32 = 200;
/// Keeps the largest armies clear of the scores that mean a forced win.
const LIMIT: i32 = 20_000;
/// Over this many plies before the move limit, a lead fades towards the draw that is coming.
const FADING_PLIES: usize = 32;

#[derive(Clone, Copy)]
pub(crate) enum Method<'a> {
    Fitted(&'a Weights),
    Net(&'a Net),
}

/// A method, with what one thread needs to use it.
pub(crate) enum Evaluator<'a> {
    Fitted(&'a Weights),
    Net(Accumulators<'a>),
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(method: Method<'a>) -> Self {
        match method {
            Method::Fitted(weights) => Self::Fitted(weights),
            Method::Net(net) => Self::Net(Accumulators::new(net, fearless_simd::Level::new())),
        }
    }

    /// The outlook for the side to move, in a game that has not ended.
    #[inline]
    pub(crate) fn evaluate(&mut self, position: &Position) -> i32 {
        let mut defence = 0;
        match self {
            Self::Fitted(weights) => {
                for_each_term(position, |term| defence += i32::from(weights.0[term]))
            }
            Self::Net(accumulators) => {
                defence = accumulators.evaluate(position);
                defence -= cordon::progress(position, -defence);
            }
        }
        if let Some(left) = position.plies_left().filter(|&left| left < FADING_PLIES) {
            defence = defence * left as i32 / FADING_PLIES as i32;
        }
        if position.to_move() == Side::Defenders { defence } else { -defence }.clamp(-LIMIT, LIMIT)
    }
}
