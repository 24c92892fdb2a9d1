//! The dialog for the player's games, and its four pages.

mod library;
mod results;
mod share;

use bevy_egui::egui::Ui;

use crate::{
    action::Action,
    dialog::{Dialog, GamesPage},
    layout::halves,
    transfer::Transfer,
    ui::{
        Facts, theme,
        widgets::{self, Weight},
    },
};

pub fn tabs(ui: &mut Ui, page: GamesPage) -> Option<Action> {
    use GamesPage::*;
    let pages =
        [(Library, "Library"), (Share, "This game"), (Results, "Results"), (Backup, "Backup")];
    widgets::tabs(ui, page, &pages).map(|page| Action::Open(Dialog::Games(page)))
}

pub fn show(ui: &mut Ui, facts: &Facts, page: GamesPage) -> Option<Action> {
    match page {
        GamesPage::Library => library::show(ui, facts),
        GamesPage::Share => share::show(ui, facts),
        GamesPage::Results => {
            results::show(ui, facts);
            None
        }
        GamesPage::Backup => backup(ui, facts),
    }
}

fn backup(ui: &mut Ui, facts: &Facts) -> Option<Action> {
    let text = "One file takes your games, Dailies, lessons and settings to another device. Merging it in there removes nothing.";
    widgets::paragraph(ui, text, theme::prose(18.0), theme::TEXT);
    widgets::note(ui, "It also holds the key to your leaderboard entries, so keep it to yourself.");
    if facts.may_clear_storage {
        let warning = "This browser has not promised to keep your games, and Safari clears them after seven days without a visit. Export a backup now and then, or install Tablut on your home screen.";
        widgets::paragraph(ui, warning, theme::small(12.5), theme::ALERT);
    }
    let [export, merge] = halves(widgets::row(ui));
    let export = widgets::button(ui, export, "Export all", Weight::Plain).then_some(Action::Export);
    export.or(widgets::button(ui, merge, "Merge a file", Weight::Plain)
        .then_some(Action::Transfer(Transfer::OpenFile)))
}
