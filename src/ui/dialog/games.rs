//! Saving and sharing the game in hand, opening others, and the library.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use tablut_save::{Record as _, SavedGame, link};
use tafl_rules::{Game, Record};

use crate::{
    action::Action,
    dialog::{DailyPage, Dialog},
    layout::{GAP, TOUCH, columns, cut_right, cut_top},
    platform,
    play::Plan,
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
    let (game, shown) = (facts.game, facts.game.shown());
    let copy = |text: String| Some(Action::Transfer(Transfer::Copy(text)));
    let copy_link = |game: &Game| Some(Action::Transfer(Transfer::CopyLink(link::fragment(game))));
    let position = || shown.without_history().ok().map(Game::from);
    // To take the attempt that counts elsewhere would be to analyse it.
    let is_free = !game.saved().is_at_stake() && (game.is_analysis() || !game.is_study());
    let record = || {
        let mut record = game.saved().export();
        facts
            .study
            .reviewer
            .get()
            .into_iter()
            .for_each(|reviewed| reviewed.review.annotate(&mut record));
        record.to_string()
    };
    let playable = is_free && shown.outcome().is_none();

    let of_game = buttons(
        ui,
        "This game",
        &[
            ("Save file", is_free, &|| {
                Some(Action::Transfer(Transfer::SaveFile {
                    name: game.saved().file_name(),
                    text: record(),
                }))
            }),
            ("Copy game", is_free, &|| copy(record())),
            ("Copy link", is_free && platform::HAS_LINKS, &|| copy_link(game.game())),
        ],
    );
    let of_position = buttons(
        ui,
        "This position",
        &[
            ("Play on", playable, &|| {
                Some(Action::Open(Dialog::NewGame(Plan::from_here(
                    shown.clone(),
                    facts.preferences.matchup,
                ))))
            }),
            ("Copy position", playable, &|| copy(Record::from(position()?).to_string())),
            ("Position link", playable && platform::HAS_LINKS, &|| copy_link(&position()?)),
        ],
    );
    let opened = buttons(
        ui,
        "Open a record, a list of moves or a position",
        &[
            ("Open file", true, &|| Some(Action::Transfer(Transfer::OpenFile))),
            ("Paste", true, &|| Some(Action::Transfer(Transfer::Paste))),
        ],
    );
    of_game.or(of_position).or(opened).or(shelf(ui, facts))
}

/// A row of those buttons that are on offer, each with what it asks for.
fn buttons(
    ui: &mut Ui,
    caption: &str,
    buttons: &[(&str, bool, &dyn Fn() -> Option<Action>)],
) -> Option<Action> {
    let offered: Vec<_> = buttons.iter().filter(|(_, offered, _)| *offered).collect();
    if offered.is_empty() {
        return None;
    }
    let cells = columns(widgets::captioned_row(ui, caption), offered.len(), GAP).zip(offered);
    cells.fold(None, |chosen, (rect, (label, _, action))| {
        chosen.or(widgets::button(ui, rect, label, Weight::Plain).then(action).flatten())
    })
}

fn shelf(ui: &mut Ui, facts: &Facts) -> Option<Action> {
    let shelf = &facts.library.shelf;
    let mut row = widgets::row(ui);
    let record =
        widgets::button(ui, cut_right(&mut row, 3.0 * TOUCH, GAP), "Your record", Weight::Plain);
    widgets::line(ui, row, Align2::LEFT_CENTER, "Library", theme::title(20.0), theme::HIDE);
    if shelf.games.is_empty() && !facts.library.is_fetching() {
        widgets::paragraph(
            ui,
            "Every game that you play or open is kept here, on this device.",
            theme::prose(17.0),
            theme::MUTED,
        );
    }
    let mut chosen = record.then_some(Action::ShowDaily(DailyPage::Record));
    let in_hand = facts.game.saved().key();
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
    let (title, details) = match game {
        Ok(saved) => (words::library::title(saved), words::library::details(saved)),
        Err(cause) => ("This game cannot be opened".to_owned(), cause.clone()),
    };
    let is_reviewable = game.as_ref().is_ok_and(SavedGame::is_reviewable);
    // A narrow list has room for two buttons. A game can still be opened and then saved.
    let has_save = !is_reviewable || rect.width() >= THREE_BUTTONS;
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
    let (title, ink) = if in_hand { (format!("• {title}"), theme::GOLD) } else { (title, ink) };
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
