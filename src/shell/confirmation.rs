//! The buttons for a move that waits to be confirmed. They cover the status, or an activity's panel.

use super::prelude::*;
use crate::board::Gesture;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.run_if(|screen: Res<State<Screen>>| screen.0.has_board())
            .after(UiStep::Header)
            .before(UiStep::Screen),
    );
}

fn draw(mut canvas: Canvas, selection: Res<Selection>, mut gestures: MessageWriter<Gesture>) {
    let Some(mv) = selection.pending_move() else { return };
    let (ui, status) = (canvas.ui("confirmation"), canvas.layout.status);
    let [cancel, confirm] = halves(match canvas.layout.side_panel {
        Some(panel) => panel.with_max_y(panel.top() + TOUCH),
        None => status.shrink2(vec2(0.0, (status.height() - TOUCH) / 2.0)),
    });
    if widgets::button(&ui, cancel, label!("confirm-cancel")) {
        gestures.write(Gesture::Deselect);
    }
    if widgets::primary_button(&ui, confirm, label!("confirm-play", move = mv)) {
        gestures.write(Gesture::Confirm);
    }
}
