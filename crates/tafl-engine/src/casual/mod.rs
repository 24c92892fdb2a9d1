//! Easy and Medium: small players of their own, so that work on the full search leaves them as
//! they are. Golden games pin every move. Nothing here may use a clock, a float or a thread, keep
//! anything between moves, or depend on the order in which the rules list moves.

mod beginner;
mod easy;
mod evaluation;
mod medium;

pub(crate) use beginner::beginner;
pub(crate) use easy::easy;
pub(crate) use medium::medium;
