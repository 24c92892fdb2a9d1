use tafl_rules::{Board, Piece, Variant};

use super::prelude::*;

/// A small picture of a position.
pub fn thumbnail(ui: &Ui, rect: Rect, variant: &Variant, board: &Board) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (painter, inner) = (ui.painter(), rect.shrink(0.04 * rect.width()));
    let cell = inner.width() / f32::from(board.size());
    painter.rect_filled(rect, 5.0, theme::TAN);
    for square in board.squares() {
        let centre = inner.left_bottom()
            + vec2(f32::from(square.file()) + 0.5, -f32::from(square.rank()) - 0.5) * cell;
        let own = Rect::from_center_size(centre, Vec2::splat(cell));
        if variant.is_throne(square) || variant.is_corner(square) {
            painter.rect_filled(own, 0.0, theme::DANGER);
        } else if variant.is_camp(square) {
            painter.rect_filled(own, 0.0, theme::DANGER.gamma_multiply(0.55));
        }
        match board.piece_at(square) {
            Some(Piece::Attacker) => {
                painter.rect_filled(own.shrink(0.12 * cell), 0.15 * cell, theme::WELL)
            }
            Some(Piece::Defender) => painter.circle_filled(centre, 0.42 * cell, Color32::WHITE),
            Some(Piece::King) => painter.circle_filled(centre, 0.44 * cell, Color32::GOLD),
            None => painter.circle_filled(centre, 0.08 * cell, theme::BORDER),
        };
    }
}
