use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, EguiTextureHandle, egui};
use tafl_rules::Piece;

use super::view::BoardAssets;
use crate::ui::{UiStep, theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Portraits>()
        .add_systems(EguiPrimaryContextPass, update.in_set(UiStep::Board));
}

fn update(mut contexts: EguiContexts, assets: Res<BoardAssets>, mut portraits: ResMut<Portraits>) {
    portraits.0 = Piece::ALL
        .map(|piece| contexts.add_image(EguiTextureHandle::Weak(assets.piece(piece).icon.id())));
}

/// The pieces' pictures for the panels, in the theme in use.
#[derive(Resource, Clone, Copy, Default)]
pub struct Portraits([egui::TextureId; 3]);

impl Portraits {
    /// Draws a piece on a round patch of hide.
    pub fn medallion(self, painter: &egui::Painter, piece: Piece, centre: egui::Pos2, radius: f32) {
        let (drop, square) = if piece == Piece::King { (0.64, 1.33) } else { (0.42, 1.72) };
        painter.circle_filled(centre, radius, theme::TAN);
        self.paint(painter, piece, centre + egui::vec2(0.0, drop * radius), square * radius);
    }

    /// Draws a piece with the middle of its foot at `foot`, on a square `square` points wide.
    pub fn paint(self, painter: &egui::Painter, piece: Piece, foot: egui::Pos2, square: f32) {
        use tablut_art::piece::{PORTRAIT_FOOT, PORTRAIT_WIDTH};
        let middle = foot - egui::vec2(0.0, PORTRAIT_FOOT * square);
        let rect = egui::Rect::from_center_size(middle, egui::Vec2::splat(PORTRAIT_WIDTH * square));
        let whole = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
        painter.image(self.0[piece as usize], rect, whole, egui::Color32::WHITE);
    }
}
