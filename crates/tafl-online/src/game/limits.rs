//! The times and counts that bound a game.

use crate::Millis;

pub const DAY: Millis = 86_400_000;
/// How long an offer stays open.
pub const OFFER: Millis = DAY;
/// For each side's first move in a fast game between strangers. Other games allow a day or more.
pub const FIRST_MOVE: Millis = 30_000;
/// After this long away from a fast game, a player can be claimed against, and a public offer lapses.
pub const ABSENCE: Millis = 40_000;
/// For a move in a game with no clock.
pub const UNTIMED_MOVE: Millis = 30 * DAY;
/// How long a game that has ended takes phrases and a rematch.
pub const AFTER_END: Millis = DAY;
/// The most lag that is given back at once, and how much of that quota each move refills.
pub const LAG_QUOTA: Millis = 700;
pub const LAG_REFILL: Millis = 100;
pub const PLIES_BETWEEN_DRAW_OFFERS: usize = 20;
/// For each player in a game.
pub const TAKEBACK_OFFERS: u8 = 5;
pub const REMATCH_OFFERS: u8 = 3;
pub const PHRASES: u8 = 12;
/// A game this long is drawn.
pub const PLIES: usize = 1000;
