//! The games on this device, and the ways to bring another in.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use tablut_save::{SavedGame, Stored};

use crate::{
    action::Action,
    dialog::Dialog,
    layout::{TOUCH, cut_right, cut_top, halves},
    transfer::Transfer,
    ui::{
        Facts,
        icons::Icon,
        theme,
        widgets::{self, Weight},
    },
    words,
};

const ENTRY_HEIGHT: f32 = 54.0;
const THREE_BUTTONS: f32 = 420.0;

pub fn show(ui: &mut Ui, facts: &Facts) -> Option<Action> {
    let [file, paste] = halves(widgets::row(ui));
    let file =
        widgets::button(ui, file, "Open a file", Weight::Plain).then_some(Transfer::OpenFile);
    let paste =
        widgets::button(ui, paste, "Paste a game", Weight::Plain).then_some(Transfer::Paste);
    file.or(paste).map(Action::Transfer).or(shelf(ui, facts))
}

fn shelf(ui: &mut Ui, facts: &Facts) -> Option<Action> {
    let shelf = &facts.library.shelf;
    if shelf.games.is_empty() && !facts.library.is_fetching() {
        widgets::paragraph(
            ui,
            "Every game that you play or open is kept here, on this device.",
            theme::prose(17.0),
            theme::MUTED,
        );
    }
    let mut chosen = None;
    let in_hand = facts.game.on_board().key();
    for (number, (key, game)) in (1..).zip(&shelf.games) {
        let rect = ui.allocate_space(vec2(ui.available_width(), ENTRY_HEIGHT)).1;
        chosen = chosen.or(entry(ui, rect, number, key, game, *key == in_hand));
    }
    if shelf.pages > 1 {
        let row = widgets::row(ui);
        let (newer, older) =
            (shelf.page.checked_sub(1), Some(shelf.page + 1).filter(|&page| page < shelf.pages));
        let turned = widgets::stepper(ui, row, [("Newer games", newer), ("Older games", older)]);
        let place = format!("Page {} of {}", shelf.page + 1, shelf.pages);
        widgets::line(ui, row, Align2::CENTER_CENTER, &place, theme::small(12.5), theme::MUTED);
        chosen = chosen.or(turned.map(Action::ShowShelf));
    }
    chosen
}

fn entry(
    ui: &Ui,
    mut rect: Rect,
    number: usize,
    key: &str,
    game: &Result<SavedGame, String>,
    in_hand: bool,
) -> Option<Action> {
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::WELL);
    if in_hand {
        widgets::outline(ui, rect);
    }
    let (title, details) = match game {
        Ok(saved) => (words::library::title(saved), words::library::details(saved)),
        Err(cause) => ("This game cannot be opened".to_owned(), cause.clone()),
    };
    let is_reviewable = game.as_ref().is_ok_and(SavedGame::is_reviewable);
    // A narrow list has no room for this. A game can still be opened and then saved.
    let has_save = rect.width() >= THREE_BUTTONS;
    let bin = cut_right(&mut rect, TOUCH, 0.0);
    let save = has_save.then(|| cut_right(&mut rect, TOUCH, 0.0));
    let review = is_reviewable && {
        let name = format!("Review game {number}");
        widgets::icon_button(ui, cut_right(&mut rect, TOUCH, 0.0), Icon::Graph, &name, None, true)
    };
    let response = widgets::control(
        ui,
        rect,
        &format!("Game {number}: {title}. {details}"),
        game.is_ok(),
        Some(in_hand),
    );
    let ink = widgets::face(ui, &response, rect, Weight::Quiet);
    let mut text = rect.shrink2(vec2(10.0, 7.0));
    let ink = if in_hand { theme::GOLD } else { ink };
    ui.painter().galley(
        cut_top(&mut text, 23.0, 0.0).min,
        widgets::elided(ui, &title, theme::title(17.0), text.width(), 1),
        ink,
    );
    widgets::fitted(ui, text, Align2::LEFT_CENTER, &details, theme::small(12.0), theme::MUTED);

    let may_save = game.as_ref().is_ok_and(|saved| !saved.is_at_stake());
    let save = save.is_some_and(|rect| {
        widgets::icon_button(ui, rect, Icon::Save, &format!("Save game {number}"), None, may_save)
    });
    let delete =
        widgets::icon_button(ui, bin, Icon::Bin, &format!("Delete game {number}"), None, true);
    match game {
        _ if delete => Some(Action::Open(Dialog::Delete(key.to_owned()))),
        Ok(saved) if review => Some(Action::Review(saved.clone().into())),
        Ok(saved) if save => Some(Action::Transfer(Transfer::save(saved))),
        Ok(saved) if response.clicked() => Some(Action::Resume(saved.clone().into())),
        _ => None,
    }
}
