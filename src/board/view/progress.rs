//! The card that shows how far the switch to 3D has come.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};
use tablut_text::t;
use tafl_rules::Piece;

use super::{ActiveView, Models};
use crate::{
    storage::Preferences,
    ui::{CENTER, Canvas, cut_bottom, theme, widgets},
};

/// Its last frame stays on the screen while the shaders compile.
pub(super) fn draw(
    mut canvas: Canvas,
    (models, preferences, active): (Res<Models>, Res<Preferences>, Res<ActiveView>),
) {
    if preferences.view == active.0 {
        return;
    }
    let card = Rect::from_center_size(canvas.layout.board.center(), vec2(220.0, 64.0));
    let ui = canvas.ui("preparing-3d");
    ui.painter().rect_filled(card, 14.0, theme::PANEL);
    let mut rest = card.shrink2(vec2(16.0, 12.0));
    let mut bar = cut_bottom(&mut rest, 6.0, 6.0);
    widgets::line(&ui, rest, CENTER, &t!("preparing-3d"), theme::small(15.0));
    ui.painter().rect_filled(bar, 3.0, theme::BORDER);
    bar.set_width(bar.width() * (models.pieces.len() + 1) as f32 / (Piece::ALL.len() + 1) as f32);
    ui.painter().rect_filled(bar, 3.0, theme::GOLD);
}
