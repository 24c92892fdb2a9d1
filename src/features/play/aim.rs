//! What each side must do, in the room that the moves will take.

use tafl_rules::{Goal, Piece, Variant};

use crate::shell::prelude::*;

/// The least height that it needs.
pub const HEIGHT: f32 = 150.0;
const ROW: f32 = 64.0;

pub fn draw(ui: &Ui, area: Rect, variant: &Variant, portraits: Portraits) {
    let goal = if variant.rules().goal == Goal::Edge {
        t!("rules-aim-edge")
    } else {
        t!("rules-aim-corner")
    };
    let rows = [
        (Piece::King, goal),
        (Piece::Attacker, t!("rules-aim-attackers")),
        (Piece::Defender, t!("rules-capturing-between")),
    ];
    let count = ((area.height() - 2.0 * GAP) / ROW).min(rows.len() as f32).floor();
    let mut rest =
        Rect::from_center_size(area.center(), vec2(area.width() - 3.0 * GAP, count * ROW));
    for (piece, text) in rows.into_iter().take(count as usize) {
        let mut row = cut_top(&mut rest, ROW, 0.0);
        portraits.medallion(ui.painter(), piece, cut_left(&mut row, 40.0, 12.0).center(), 19.0);
        widgets::describe(ui, widgets::wrapped(ui, row, LEFT, &text, theme::prose(15.5), 3), &text);
    }
}
