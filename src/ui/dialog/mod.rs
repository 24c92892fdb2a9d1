//! Dialogs: a title, a body that scrolls if it must, and buttons.

mod diagram;
mod rules;
mod settings;

use bevy_egui::egui::{
    Align2, Color32, Context, Frame, Key, Modal, ScrollArea, Stroke, Ui, scroll_area::ScrollSource,
    vec2,
};
use tablut_save::{Matchup, Quality};

use super::{
    Facts, choices, theme,
    widgets::{self, Weight},
};
use crate::{
    action::{Action, Dialog},
    input::SHORTCUTS,
    layout::{GAP, TOUCH, halves},
    words,
};

const MARGIN: f32 = 16.0;

pub fn show(context: &Context, facts: &Facts, dialog: Dialog, quality: Quality) -> Option<Action> {
    let (title, widest, buttons) = match dialog {
        Dialog::NewGame(_) => ("New game", 380.0, Some(["Cancel", "Start"])),
        Dialog::Resign => ("Resign?", 340.0, Some(["Play on", "Yes, resign"])),
        Dialog::Rules => ("How to play", 540.0, None),
        Dialog::Settings => ("Settings", 500.0, None),
        Dialog::Keys => ("Keyboard", 400.0, None),
    };
    let room = facts.layout.safe.size() - vec2(2.0, 2.0) * (MARGIN + GAP);
    let frame = Frame::new()
        .fill(theme::PANEL)
        .stroke(Stroke::new(1.0, theme::THREAD))
        .corner_radius(14.0)
        .inner_margin(MARGIN);
    let off_centre = facts.layout.safe.center() - context.viewport_rect().center();
    let area =
        Modal::default_area(title.into()).anchor(Align2::CENTER_CENTER, off_centre).fade_in(false);
    let modal = Modal::new(title.into())
        .area(area)
        .frame(frame)
        .backdrop_color(Color32::from_black_alpha(150));
    let response = modal.show(context, |ui| {
        ui.set_width(room.x.min(widest));
        let heading = ui.allocate_space(vec2(ui.available_width(), 32.0)).1;
        widgets::line(ui, heading, Align2::LEFT_CENTER, title, theme::title(27.0), theme::GOLD);
        let height = (room.y - heading.height() - TOUCH - 3.0 * GAP).clamp(TOUCH, 720.0);
        let scroll = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .scroll_source(ScrollSource::ALL);
        let action = scroll.show(ui, |ui| body(ui, facts, dialog, quality)).inner;
        ui.add_space(GAP / 2.0);
        action.or(footer(ui, buttons))
    });
    response.inner.or(response.backdrop_response.clicked().then_some(Action::Close))
}

fn body(ui: &mut Ui, facts: &Facts, dialog: Dialog, quality: Quality) -> Option<Action> {
    scroll_by_keys(ui);
    match dialog {
        Dialog::NewGame(matchup) => return new_game(ui, facts, matchup),
        Dialog::Settings => return settings::show(ui, facts.preferences, quality),
        Dialog::Resign => widgets::paragraph(
            ui,
            &words::resign_warning(facts.game),
            theme::prose(18.0),
            theme::TEXT,
        ),
        Dialog::Rules => rules::show(ui, facts),
        Dialog::Keys => keys(ui),
    }
    None
}

fn footer(ui: &mut Ui, buttons: Option<[&str; 2]>) -> Option<Action> {
    let row = widgets::row(ui);
    let Some([no, yes]) = buttons else {
        return widgets::button(ui, row, "Done", Weight::Main).then_some(Action::Close);
    };
    let [left, right] = halves(row);
    let declined = widgets::button(ui, left, no, Weight::Plain);
    widgets::button(ui, right, yes, Weight::Main)
        .then_some(Action::Accept)
        .or(declined.then_some(Action::Close))
}

fn scroll_by_keys(ui: &Ui) {
    let line = if ui.memory(|memory| memory.focused().is_some()) { 0.0 } else { 48.0 };
    for (key, distance) in [
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
        (Key::PageUp, 300.0),
        (Key::PageDown, -300.0),
    ] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}

fn new_game(ui: &mut Ui, facts: &Facts, matchup: Matchup) -> Option<Action> {
    if facts.game.is_under_way() {
        widgets::paragraph(ui, words::ABANDON_WARNING, theme::prose(18.0), theme::TEXT);
    }
    let [sides, levels] = ["Play as", "Computer’s level"].map(|caption| {
        widgets::paragraph(ui, caption, theme::small(12.5), theme::MUTED);
        widgets::row(ui)
    });
    let chosen = choices::sides(ui, sides, matchup).or(choices::levels(ui, levels, matchup));
    chosen.map(|matchup| Action::Open(Dialog::NewGame(matchup)))
}

fn keys(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (key, meaning) in SHORTCUTS {
        let row = ui.allocate_space(vec2(ui.available_width(), 27.0)).1;
        let (left, right) = row.split_left_right_at_fraction(0.38);
        widgets::line(ui, left, Align2::LEFT_CENTER, key, theme::small(13.5), theme::GOLD);
        widgets::line(ui, right, Align2::LEFT_CENTER, meaning, theme::prose(17.0), theme::TEXT);
    }
}
