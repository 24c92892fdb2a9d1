//! The pages to read: the rules, the game's history, and questions that newcomers ask.

use bevy_egui::egui;

use super::{rules, rules::Section};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Rules, draw_rules)
        .add_route(Route::History, draw_history)
        .add_route(Route::Questions, draw_questions);
}

/// From this width a diagram stands beside its text, and not under it.
const SIDE_BY_SIDE: f32 = 400.0;

fn draw_rules(mut pages: Pages, session: Res<Session>, portraits: Res<Portraits>) {
    pages.show(super::page(), |ui, _| {
        for Section { heading, text, diagram } in rules::sections(session.present().variant()) {
            let width = ui.available_width();
            match diagram {
                Some(diagram) if width >= SIDE_BY_SIDE => {
                    _ = ui.horizontal_top(|ui| {
                        section(ui, width - diagram.size().x - 16.0, &heading, &text);
                        diagram.draw(ui, *portraits);
                    })
                }
                _ => {
                    section(ui, width, &heading, &text);
                    diagram.inspect(|diagram| {
                        _ = ui.vertical_centered(|ui| diagram.draw(ui, *portraits))
                    });
                }
            }
        }
    });
}

fn draw_history(mut pages: Pages) {
    let sections = [
        (t!("history-sami"), t!("history-sami-text")),
        (t!("history-linnaeus"), t!("history-linnaeus-text")),
        (t!("history-board"), t!("history-board-text")),
        (t!("history-words"), t!("history-words-text")),
        (t!("history-translation"), t!("history-translation-text")),
        (t!("history-hnefatafl"), t!("history-hnefatafl-text")),
        (t!("history-britain"), t!("history-britain-text")),
        (t!("history-chess"), t!("history-chess-text")),
    ];
    pages.show(super::page(), |ui, _| {
        sections.iter().for_each(|(heading, text)| section(ui, ui.available_width(), heading, text))
    });
}

fn draw_questions(mut pages: Pages) {
    let sections = [
        (t!("faq-chess"), t!("faq-chess-text")),
        (t!("faq-edge"), t!("faq-edge-text")),
        (t!("faq-king"), t!("faq-king-text")),
        (t!("faq-forever"), t!("faq-forever-text")),
        (t!("faq-side"), t!("faq-side-text")),
        (t!("faq-notation"), t!("faq-notation-text")),
        (t!("faq-daily"), t!("faq-daily-text")),
        (t!("faq-score"), t!("faq-score-text")),
        (t!("faq-account"), t!("faq-account-text")),
    ];
    pages.show(super::page(), |ui, _| {
        sections.iter().for_each(|(heading, text)| section(ui, ui.available_width(), heading, text))
    });
}

fn section(ui: &mut Ui, width: f32, heading: &str, text: &str) {
    ui.allocate_ui_with_layout(vec2(width, 0.0), egui::Layout::top_down(egui::Align::Min), |ui| {
        ui.set_min_width(width);
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::heading(ui, heading);
        widgets::paragraph(ui, text, theme::prose(17.0));
    });
}
