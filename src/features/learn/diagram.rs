//! The small pictures of the Rules page.

use tafl_rules::Piece;

use crate::shell::prelude::*;

const CELL: f32 = 26.0;
const MARGIN: f32 = 5.0;
const LINE: Color32 = Color32::from_rgb(0x7d, 0x58, 0x33);
const MOVE: Color32 = Color32::from_rgb(0x17, 0x66, 0x44);

/// Rows from the top, a letter for each square: a piece's letter, `.` for an empty square, `*` for
/// a square that is the king's alone, and `Q` for the king on one.
#[derive(Clone, Copy)]
pub struct Diagram {
    pub rows: &'static [&'static str],
    /// Moves, as (column, row) to (column, row).
    pub arrows: &'static [[(u8, u8); 2]],
}

pub const TO_EDGE: Diagram =
    Diagram { rows: &["..t..", "..T..", "t.K..", ".....", "..t.."], arrows: &[[(2, 2), (4, 2)]] };
pub const TO_CORNER: Diagram =
    Diagram { rows: &[".....", "..t..", "tK..*"], arrows: &[[(1, 2), (4, 2)]] };
pub const MOVING: Diagram = Diagram {
    rows: &[".....", "t.T..", "....."],
    arrows: &[[(2, 1), (4, 1)], [(2, 1), (1, 1)], [(2, 1), (2, 0)], [(2, 1), (2, 2)]],
};
pub const CAPTURE: Diagram =
    Diagram { rows: &[".....", ".Tt..", ".....", "...T."], arrows: &[[(3, 3), (3, 1)]] };
pub const BY_TWO: Diagram = Diagram { rows: &[".....", ".tK..", ".....", "...t."], ..CAPTURE };
pub const BY_FOUR: Diagram = Diagram { rows: &["..t..", ".tK..", "..t..", "...t."], ..CAPTURE };
pub const ON_THRONE: Diagram = Diagram { rows: &["..t..", ".tQ..", "..t..", "...t."], ..CAPTURE };
pub const SHIELDWALL: Diagram =
    Diagram { rows: &["...t.", ".tt..", "tTT.."], arrows: &[[(3, 0), (3, 2)]] };
pub const FORT: Diagram = Diagram { rows: &["t....", "..TT.", ".TK.T"], arrows: &[] };

impl Diagram {
    pub(super) fn size(self) -> Vec2 {
        vec2(self.rows[0].len() as f32, self.rows.len() as f32) * CELL + Vec2::splat(2.0 * MARGIN)
    }

    pub(super) fn draw(self, ui: &mut Ui, portraits: Portraits) {
        let rect = ui.allocate_space(self.size()).1;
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
        painter.rect_filled(rect, 6.0, theme::TAN);
        for (cell, letter) in cells() {
            let square = Rect::from_center_size(centre(cell), Vec2::splat(CELL));
            painter.rect_stroke(square, 0.0, Stroke::new(0.8, LINE), StrokeKind::Middle);
            if matches!(letter, '*' | 'Q') {
                painter.rect(
                    square.shrink(2.5),
                    2.0,
                    theme::GOLD,
                    Stroke::new(1.5, theme::DANGER),
                    StrokeKind::Inside,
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
