//! The bare table, behind a page.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, EguiTextureHandle, egui};

use super::view::BoardAssets;
use crate::{navigation::Screen, ui::UiStep};

pub(super) fn plugin(app: &mut App) {
    let is_page = |screen: Res<State<Screen>>| !screen.0.has_board();
    app.add_systems(EguiPrimaryContextPass, draw.run_if(is_page).in_set(UiStep::Header));
}

/// Points for each repeat of the wood's picture.
const TILE: f32 = 900.0;

fn draw(mut contexts: EguiContexts, assets: Res<BoardAssets>) -> Result {
    let wood = contexts.add_image(EguiTextureHandle::Weak(assets.table_picture.id()));
    let context = contexts.ctx_mut()?;
    let (window, painter) =
        (context.viewport_rect(), context.layer_painter(egui::LayerId::background()));
    painter.image(wood, window, window / TILE, egui::Color32::from_gray(200));
    Ok(())
}
