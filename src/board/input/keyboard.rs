//! The keyboard's cursor on the board, and its keys for the camera.

use bevy::{input::keyboard::Key, prelude::*};
use tablut_session::Refusal;
use tafl_rules::Square;

use super::gestures::Gesture;
use crate::{
    board::{
        selection::Selection,
        squares::Grid,
        view::{CameraMove, Orbit},
    },
    frame::Step,
    navigation::ScreenKey,
    session::Session,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read.in_set(Step::Input));
}

/// In points of a drag.
const ORBIT_STEP: f32 = 24.0;
const ZOOM_STEP: f32 = 1.12;

fn read(
    mut keys: MessageReader<ScreenKey>,
    session: Res<Session>,
    selection: Res<Selection>,
    (grid, orbit): (Res<Grid>, Res<Orbit>),
    mut gestures: MessageWriter<Gesture>,
    mut camera: MessageWriter<CameraMove>,
) {
    for press in keys.read() {
        let start = selection.held.or(session.shown().board().king()).unwrap_or(Square::new(0, 0));
        match (press.arrow(), press.letter()) {
            (Some(way), _) if press.shift => {
                _ = camera.write(CameraMove::Drag(way * Vec2::new(1.0, -1.0) * ORBIT_STEP))
            }
            (Some(way), _) => {
                let step = |cursor| {
                    grid.square_at(grid.centre(cursor) + orbit.along_board(way)).unwrap_or(cursor)
                };
                gestures.write(Gesture::Cursor(selection.cursor.map_or(start, step)));
            }
            (_, Some('+' | '=')) => _ = camera.write(CameraMove::Zoom(ZOOM_STEP, None)),
            (_, Some('-')) => _ = camera.write(CameraMove::Zoom(ZOOM_STEP.recip(), None)),
            (_, Some('0')) => _ = camera.write(CameraMove::Reset),
            _ if press.key == Key::Escape => _ = gestures.write(Gesture::Deselect),
            // There Enter goes on to the next exercise.
            _ if session.check_board() == Err(Refusal::Solved) => {}
            _ if press.is_activation() => match selection.cursor {
                Some(square) => {
                    _ = gestures.write_batch([Gesture::Press(square), Gesture::Tap(Some(square))])
                }
                None => _ = gestures.write(Gesture::Cursor(start)),
            },
            _ => {}
        }
    }
}
