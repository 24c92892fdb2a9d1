//! How to play.

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use crate::{
    ui::{Facts, theme, widgets},
    words::{self, rules::Section},
};

/// From this width a diagram stands beside its text, and not under it.
const SIDE_BY_SIDE: f32 = 400.0;

pub fn show(ui: &mut Ui, facts: &Facts) {
    for Section { heading, text, diagram } in words::rules::sections(facts.game.present().variant())
    {
        let words = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::paragraph(ui, heading, theme::title(20.0), theme::HIDE);
            widgets::paragraph(ui, &text, theme::prose(17.0), theme::TEXT);
        };
        let picture = |ui: &mut Ui| {
            if let Some(diagram) = diagram {
                let rect = ui.allocate_space(diagram.size()).1;
                diagram.paint(ui, rect, facts.portraits);
            }
        };
        let width = ui.available_width();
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
