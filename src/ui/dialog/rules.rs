//! How to play.

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use super::diagram::Diagram;
use crate::ui::{Facts, theme, widgets};

/// From this width a diagram stands beside its text, and not under it.
const SIDE_BY_SIDE: f32 = 400.0;

const SECTIONS: [(&str, &str, Option<Diagram>); 8] = [
    (
        "The aim",
        "The king’s side wins when the king reaches any square on the edge. The attackers win by taking him first. The king’s side begins.",
        Some(Diagram {
            rows: &["..t..", "..T..", "t.K..", ".....", "..t.."],
            arrows: &[[(2, 2), (4, 2)]],
        }),
    ),
    (
        "Moving",
        "Every piece moves like a rook: any number of empty squares in a straight line. Only the king may stop on the throne, though anyone may cross it while it is empty. Tap a piece and then a square, or drag it there.",
        Some(Diagram {
            rows: &[".....", "t.T..", "....."],
            arrows: &[[(2, 1), (4, 1)], [(2, 1), (1, 1)], [(2, 1), (2, 0)], [(2, 1), (2, 2)]],
        }),
    ),
    (
        "Capturing",
        "Move so that an enemy soldier stands between two of your pieces, and he is taken. The king helps too. Moving in between two enemies is safe. The throne stands in for your second piece, except against a defender while the king is on it.",
        Some(Diagram { rows: &[".....", ".Tt..", ".....", "...T."], arrows: &[[(3, 3), (3, 1)]] }),
    ),
    (
        "Taking the king",
        "Two attackers take him like any soldier. Beside the throne it takes three, and on it all four.",
        Some(Diagram { rows: &["..t..", ".tQ..", "..t..", "...t."], arrows: &[[(3, 3), (3, 1)]] }),
    ),
    (
        "Raichi and tuichu",
        "One open road to the edge is called raichi: the attackers must close it, or take the king. Two roads are tuichu, and nearly always win.",
        None,
    ),
    (
        "Other endings",
        "The attackers win if they close a ring around the whole of the king’s side, or if a position stands for the third time. A side that cannot move loses. After 80 moves each, the game is drawn.",
        None,
    ),
    (
        "Score",
        "A win scores 100, and 2 more for each move short of 40. A draw scores 50. A loss scores 3 for each piece that you took.",
        None,
    ),
    ("The game", "Tablut is a Sámi game. These rules are based on Linnaeus’s notes of 1732.", None),
];

pub fn show(ui: &mut Ui, facts: &Facts) {
    for (heading, text, diagram) in SECTIONS {
        let words = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::paragraph(ui, heading, theme::title(20.0), theme::HIDE);
            widgets::paragraph(ui, text, theme::prose(17.0), theme::TEXT);
        };
        let picture = |ui: &mut Ui| {
            if let Some(diagram) = diagram {
                let rect = ui.allocate_space(diagram.size()).1;
                diagram.paint(ui, rect, facts.portraits);
            }
        };
        // The scroll bar floats over the last few points.
        let width = ui.available_width() - 10.0;
        let beside =
            diagram.filter(|_| width >= SIDE_BY_SIDE).map(|diagram| diagram.size().x + 16.0);
        let column = |ui: &mut Ui| {
            ui.allocate_ui_with_layout(
                vec2(width - beside.unwrap_or(0.0), 0.0),
                Layout::top_down(Align::Min),
                |ui| {
                    ui.set_min_width(ui.available_width());
                    words(ui);
                },
            );
        };
        if beside.is_some() {
            ui.horizontal_top(|ui| (column(ui), picture(ui)));
        } else {
            column(ui);
            ui.vertical_centered(picture);
        }
        ui.add_space(4.0);
    }
}
