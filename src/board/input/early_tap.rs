//! A tap on the loading screen's picture of Tablut selects the piece that was tapped.

use bevy::prelude::*;
use tafl_rules::Variant;

use super::gestures::Gesture;
use crate::{
    board::{Grid, Orbit},
    frame::Step,
    navigation::Navigator,
    platform::EarlyTap,
    session::Session,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, select.in_set(Step::Input));
}

fn select(
    mut taps: MessageReader<EarlyTap>,
    (session, navigator): (Res<Session>, Res<Navigator>),
    (grid, orbit): (Res<Grid>, Res<Orbit>),
    mut gestures: MessageWriter<Gesture>,
) {
    let Some(&EarlyTap(offset)) = taps.read().last() else { return };
    let (pictured, board) = (Variant::tablut(), session.shown().board());
    // A resumed game may have another board, or another piece on that square.
    let square = grid.square_at(orbit.along_board(offset)).filter(|&square| {
        !navigator.is_board_covered()
            && board.size() == pictured.layout().size()
            && board.piece_at(square) == pictured.layout().piece_at(square)
    });
    gestures.write_batch(square.map(Gesture::Press));
}
