//! Mouse, touch and keyboard on the board. A pointer goes through `routing`, `gestures` and `moves`
//! in turn, and ends as a change of [`Selection`](super::Selection) or a request to move.

mod early_tap;
mod gestures;
mod keyboard;
mod moves;
mod picking;
mod routing;
mod typed;

use bevy::prelude::*;
pub use gestures::Gesture;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        early_tap::plugin,
        routing::plugin,
        gestures::plugin,
        keyboard::plugin,
        typed::plugin,
        moves::plugin,
    ));
}
