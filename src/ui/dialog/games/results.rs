//! The player's results against the computer.

use bevy_egui::egui::{Align2, Color32, Ui, vec2};
use tablut_save::Row;

use crate::{
    layout::{GAP, columns},
    ui::{
        Facts, theme,
        widgets::{self, heading, note},
    },
    words,
};

pub fn show(ui: &mut Ui, facts: &Facts) {
    let rows: Vec<_> = facts.library.results.iter().flat_map(|results| results.rows()).collect();
    if facts.library.results.is_none() {
        note(ui, "Counting…");
    } else if rows.is_empty() {
        widgets::paragraph(
            ui,
            "Finish a game against the computer, and your results will be here.",
            theme::prose(18.0),
            theme::TEXT,
        );
    }
    for variant in rows.chunk_by(|one, other| one.variant == other.variant) {
        heading(ui, variant[0].variant);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            line(
                ui,
                "",
                ["Won", "Drawn", "Lost", "Helped", "Best"].map(str::to_owned),
                11.5,
                theme::MUTED,
                Color32::TRANSPARENT,
            );
            for &&Row {
                level, side, wins, draws, losses, helped, best: (best, was_helped), ..
            } in variant
            {
                let [wins, draws, losses, helped] =
                    [wins, draws, losses, helped].map(|count| count.to_string());
                let best = format!("{best}{}", if was_helped { "*" } else { "" });
                line(
                    ui,
                    &format!("{}, {}", level.name(), words::side(side).to_lowercase()),
                    [wins, draws, losses, helped, best],
                    13.5,
                    theme::TEXT,
                    theme::WELL,
                );
            }
        });
    }
    if rows.iter().any(|row| row.helped > 0) {
        note(
            ui,
            "Helped games had undo or a hint, began from a set position, or were practice for a Daily. A star marks a best score from such a game.",
        );
    }
}

fn line(ui: &mut Ui, name: &str, figures: [String; 5], size: f32, ink: Color32, fill: Color32) {
    let rect = ui.allocate_space(vec2(ui.available_width(), 2.2 * size)).1;
    ui.painter().rect_filled(rect, theme::ROUNDING, fill);
    let (left, right) = rect.shrink2(vec2(GAP, 0.0)).split_left_right_at_fraction(0.39);
    widgets::line(ui, left, Align2::LEFT_CENTER, name, theme::small(size), ink);
    for (cell, figure) in columns(right, figures.len(), 2.0).zip(figures) {
        widgets::line(ui, cell, Align2::CENTER_CENTER, &figure, theme::small(size), ink);
    }
}
