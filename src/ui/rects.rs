//! Divides rectangles.

use bevy_egui::egui::{Rect, vec2};

use super::GAP;

pub fn cut_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let top = rect.with_max_y(rect.top() + height);
    rect.min.y += height + gap;
    top
}

pub fn cut_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let bottom = rect.with_min_y(rect.bottom() - height);
    rect.max.y -= height + gap;
    bottom
}

pub fn cut_left(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let left = rect.with_max_x(rect.left() + width);
    rect.min.x += width + gap;
    left
}

pub fn cut_right(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let right = rect.with_min_x(rect.right() - width);
    rect.max.x -= width + gap;
    right
}

/// Equal columns with a gap between each two.
pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (rect.width() + gap) / count as f32;
    (0..count).map(move |index| {
        Rect::from_min_size(
            rect.min + vec2(pitch * index as f32, 0.0),
            vec2(pitch - gap, rect.height()),
        )
    })
}

pub fn halves(rect: Rect) -> [Rect; 2] {
    let middle = rect.center().x;
    [rect.with_max_x(middle - GAP / 2.0), rect.with_min_x(middle + GAP / 2.0)]
}
