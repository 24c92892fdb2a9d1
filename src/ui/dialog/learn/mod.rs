//! The dialog for learning: lessons, puzzles, the rules, the history, and questions.

mod lessons;
mod puzzles;
mod rules;

use bevy_egui::egui::Ui;

use crate::{
    action::Action,
    dialog::{Dialog, LearnPage},
    study::Filter,
    ui::{Facts, theme, widgets},
    words::pages,
};

pub fn tabs(ui: &mut Ui, page: LearnPage) -> Option<Action> {
    use LearnPage::*;
    let puzzles = if let Puzzles(_) = page { page } else { Puzzles(Filter::default()) };
    let pages = [
        (Lessons, "Lessons"),
        (puzzles, "Puzzles"),
        (Rules, "Rules"),
        (History, "History"),
        (Questions, "FAQ"),
    ];
    widgets::tabs(ui, page, &pages).map(|page| Action::Open(Dialog::Learn(page)))
}

pub fn show(ui: &mut Ui, facts: &Facts, page: LearnPage) -> Option<Action> {
    match page {
        LearnPage::Lessons => return lessons::show(ui, &facts.study.learnt),
        LearnPage::Puzzles(filter) => return puzzles::show(ui, &facts.study.learnt, filter),
        LearnPage::Rules => rules::show(ui, facts),
        LearnPage::History => read(ui, &pages::HISTORY),
        LearnPage::Questions => read(ui, &pages::QUESTIONS),
    }
    None
}

fn read(ui: &mut Ui, parts: &[(&str, &str)]) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (heading, text) in parts {
        widgets::paragraph(ui, heading, theme::title(20.0), theme::HIDE);
        widgets::paragraph(ui, text, theme::prose(17.0), theme::TEXT);
        ui.add_space(10.0);
    }
}
