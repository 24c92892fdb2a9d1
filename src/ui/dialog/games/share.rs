//! Taking the game or the position on the board elsewhere.

use bevy_egui::egui::Ui;
use tablut_save::link;
use tafl_rules::{Game, Record};

use crate::{
    action::Action,
    dialog::Dialog,
    layout::{GAP, columns},
    platform,
    play::Plan,
    study::Learn,
    transfer::Transfer,
    ui::{
        Facts, theme,
        widgets::{self, Weight},
    },
};

pub fn show(ui: &mut Ui, facts: &Facts) -> Option<Action> {
    let (game, shown) = (facts.game, facts.game.shown());
    let copy = |text: String| Some(Action::Transfer(Transfer::Copy(text)));
    let copy_link = |game: &Game| Some(Action::Transfer(Transfer::CopyLink(link::fragment(game))));
    let position = || shown.without_history().ok().map(Game::from);
    // To take the attempt that counts elsewhere would be to analyse it.
    let is_free = !game.on_board().is_at_stake() && (game.is_analysis() || !game.is_study());
    if !is_free {
        let text = "Only a game or an analysis can be saved or copied, and a Daily that counts only once it has ended.";
        widgets::paragraph(ui, text, theme::prose(18.0), theme::TEXT);
        return None;
    }
    let record = || {
        let mut record = game.on_board().export();
        facts
            .study
            .reviewer
            .get()
            .into_iter()
            .for_each(|reviewed| reviewed.review.annotate(&mut record));
        record.to_string()
    };
    let playable = shown.outcome().is_none();

    let of_game = buttons(
        ui,
        "The whole game",
        &[
            ("Save a file", true, &|| {
                Some(Action::Transfer(Transfer::SaveFile {
                    name: game.on_board().file_name(),
                    text: record(),
                }))
            }),
            ("Copy game", true, &|| copy(record())),
            ("Copy link", platform::HAS_LINKS, &|| copy_link(&game.on_board().as_played())),
        ],
    );
    let of_position = buttons(
        ui,
        "The position on the board",
        &[
            ("Copy position", playable, &|| copy(Record::from(position()?).to_string())),
            ("Copy its link", playable && platform::HAS_LINKS, &|| copy_link(&position()?)),
        ],
    );
    let onward = buttons(
        ui,
        "Go on from here",
        &[
            ("Analyse", !game.is_analysis(), &|| Some(Action::Learn(Learn::Analyse))),
            ("Play from here", playable, &|| {
                let plan = Plan::from_here(shown.clone(), facts.preferences.matchup);
                Some(Action::Open(Dialog::NewGame(plan)))
            }),
        ],
    );
    of_game.or(of_position).or(onward)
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
