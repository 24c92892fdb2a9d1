//! Pinch and pan on the 2D board, for boards whose squares are smaller than a finger.

use bevy::prelude::*;

use super::orbit::CameraMove;

/// The fewest squares that can be made to fill the board's rectangle.
const FEWEST_SQUARES: f32 = 7.0;
/// A board up to this size is comfortable as it is, and stays still.
pub const COMFORTABLE_SIZE: u8 = 9;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct PanZoom {
    pub(super) zoom: f32,
    /// Where the board's centre is on the screen, in widths of the unmagnified board.
    pub(super) pan: Vec2,
}

impl PanZoom {
    pub(super) const WHOLE_BOARD: Self = Self { zoom: 1.0, pan: Vec2::ZERO };

    /// The pan after a drag.
    pub(super) fn pan_after(mut self, by: Vec2, rect: Rect) -> Vec2 {
        self.apply(CameraMove::Drag(by), rect, 0);
        self.pan
    }

    pub(super) fn apply(&mut self, camera_move: CameraMove, rect: Rect, size: u8) {
        let width = rect.size().min_element().max(1.0);
        let closest = if size > COMFORTABLE_SIZE { f32::from(size) / FEWEST_SQUARES } else { 1.0 };
        match camera_move {
            CameraMove::Drag(by) => self.pan += by / width,
            CameraMove::Zoom(factor, around) => {
                let fixed = around.map_or(Vec2::ZERO, |point| (point - rect.center()) / width);
                let zoom = (self.zoom * factor).clamp(1.0, closest);
                *self = Self { zoom, pan: fixed + (self.pan - fixed) * zoom / self.zoom };
            }
            CameraMove::Twist(_) => {}
            CameraMove::Reset => *self = Self::WHOLE_BOARD,
        }
        let slack = Vec2::splat((self.zoom - 1.0) / 2.0);
        self.pan = self.pan.clamp(-slack, slack);
    }
}
