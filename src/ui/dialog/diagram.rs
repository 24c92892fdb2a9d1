//! Small pictures of the board.

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, Vec2, vec2};
use tafl_rules::{Piece, Variant};

use crate::{
    ui::{Portraits, theme},
    words::rules::Diagram,
};

const CELL: f32 = 26.0;
const MARGIN: f32 = 5.0;
const LINE: Color32 = Color32::from_rgb(0x7d, 0x58, 0x33);
const MOVE: Color32 = Color32::from_rgb(0x17, 0x66, 0x44);

impl Diagram {
    pub(super) fn size(self) -> Vec2 {
        vec2(self.rows[0].len() as f32, self.rows.len() as f32) * CELL + Vec2::splat(2.0 * MARGIN)
    }

    pub(super) fn paint(self, ui: &Ui, rect: Rect, portraits: Portraits) {
        let painter = ui.painter();
        let centre = |(column, row): (u8, u8)| {
            rect.min
                + Vec2::splat(MARGIN)
                + (vec2(column.into(), row.into()) + Vec2::splat(0.5)) * CELL
        };
        let cells = || {
            (0..).zip(self.rows).flat_map(|(row, text)| {
                (0..).zip(text.chars()).map(move |(column, letter)| ((column, row), letter))
            })
        };
        painter.rect_filled(rect, 6.0, theme::HIDE);
        for (cell, letter) in cells() {
            let square = Rect::from_center_size(centre(cell), Vec2::splat(CELL));
            painter.rect_stroke(
                square,
                0.0,
                Stroke::new(0.8, LINE),
                bevy_egui::egui::StrokeKind::Middle,
            );
            if matches!(letter, '*' | 'Q') {
                painter.rect(
                    square.shrink(2.5),
                    2.0,
                    theme::GOLD,
                    Stroke::new(1.5, theme::MADDER),
                    bevy_egui::egui::StrokeKind::Inside,
                );
            }
        }
        for &[from, to] in self.arrows {
            let (from, to) = (centre(from), centre(to));
            let back = (from - to).normalized() * 7.0;
            for end in [from, to + back + 0.7 * back.rot90(), to + back - 0.7 * back.rot90()] {
                painter.line_segment([to, end], Stroke::new(2.4, MOVE));
            }
        }
        for (cell, letter) in cells() {
            let letter = if letter == 'Q' { 'K' } else { letter };
            if let Some(piece) = Piece::ALL.into_iter().find(|piece| piece.letter() == letter) {
                let size = if piece == Piece::King { 0.85 } else { 1.05 } * CELL;
                portraits.paint(painter, piece, centre(cell) + vec2(0.0, 0.24 * CELL), size);
            }
        }
    }
}

/// A whole board at its start.
pub fn thumbnail(ui: &Ui, rect: Rect, variant: &Variant) {
    let (painter, board, inner) = (ui.painter(), variant.layout(), rect.shrink(3.0));
    let cell = inner.width() / f32::from(board.size());
    painter.rect_filled(rect, 5.0, theme::HIDE);
    for square in board.squares() {
        let centre = inner.left_bottom()
            + vec2(f32::from(square.file()) + 0.5, -f32::from(square.rank()) - 0.5) * cell;
        let own = Rect::from_center_size(centre, Vec2::splat(cell));
        if variant.is_throne(square) || variant.is_corner(square) {
            painter.rect_filled(own, 0.0, theme::MADDER);
        }
        match board.piece_at(square) {
            Some(Piece::Attacker) => painter.rect_filled(own.shrink(0.1 * cell), 1.0, theme::WELL),
            Some(Piece::Defender) => painter.circle_filled(centre, 0.44 * cell, Color32::WHITE),
            Some(Piece::King) => painter.circle_filled(centre, 0.44 * cell, Color32::GOLD),
            None => painter.circle_filled(centre, 0.6, LINE),
        };
    }
}
