use bevy_egui::egui::Ui;

use super::{Facts, icons::Icon, widgets};
use crate::{
    action::{Action, DailyPage, Dialog},
    layout::columns,
};

pub fn show(ui: &Ui, facts: &Facts) -> Option<Action> {
    let game = facts.game;
    let tools = [
        (Icon::Undo, "Undo", "Undo", game.can_undo(), Action::Undo),
        (Icon::Flag, "Resign", "Resign", game.outcome().is_none(), Action::Open(Dialog::Resign)),
        (
            Icon::Plus,
            "New game",
            "New",
            true,
            Action::Open(Dialog::NewGame(game.rematch(game.matchup()))),
        ),
        (Icon::Sun, "Daily game", "Daily", true, Action::ShowDaily(DailyPage::Play)),
        (Icon::Folder, "Games", "Games", true, Action::Open(Dialog::Games)),
        (Icon::Book, "How to play", "Rules", true, Action::Open(Dialog::Rules)),
        (Icon::Sliders, "Settings", "Settings", true, Action::Open(Dialog::Settings)),
    ];
    let cells = columns(facts.layout.toolbar, tools.len(), 0.0).zip(tools);
    cells.fold(None, |chosen, (rect, (icon, name, caption, enabled, action))| {
        chosen
            .or(widgets::icon_button(ui, rect, icon, name, Some(caption), enabled)
                .then_some(action))
    })
}
