//! Dialogs: a title, a body that scrolls if it must, and buttons.

mod daily;
mod diagram;
mod games;
mod house_rules;
mod learn;
mod new_game;
mod settings;

use bevy_egui::egui::{
    Align2, Color32, Context, Frame, Id, Key, Modal, ScrollArea, Stroke, Ui,
    scroll_area::ScrollSource, vec2,
};
use tafl_rules::Side;

use super::{
    Facts, theme,
    widgets::{self, Weight},
};
use crate::{
    action::Action,
    dialog::{DailyPage, Dialog},
    input::SHORTCUTS,
    layout::{GAP, TOUCH, halves},
    platform,
    study::Learn,
    words,
};

pub use daily::DailyFacts;

const MARGIN: f32 = 16.0;
/// Without the margins.
const TALLEST: f32 = 820.0;

enum Buttons {
    Close(&'static str),
    /// A way to somewhere else, and out.
    Also(&'static str, Action),
    /// No, and yes.
    Ask(&'static str, &'static str),
    /// The same, where a yes cannot be undone.
    Warn(&'static str, &'static str),
}

const CLOSE: Buttons = Buttons::Close("Close");

pub fn show(context: &Context, facts: &Facts, dialog: &Dialog) -> Option<Action> {
    let (title, widest, buttons) = match dialog {
        Dialog::NewGame(plan) if plan.goes_on() => {
            ("Play from here", 460.0, Buttons::Ask("Cancel", "Start"))
        }
        Dialog::NewGame(_) => ("New game", 460.0, Buttons::Ask("Cancel", "Start")),
        Dialog::Variants(_) => ("Choose a game", 760.0, Buttons::Close("Back")),
        Dialog::HouseRules(..) => ("House rules", 540.0, Buttons::Ask("Cancel", "Use these rules")),
        Dialog::Resign if facts.game.resigner().is_none() => {
            ("Who resigns?", 340.0, Buttons::Close("Keep playing"))
        }
        Dialog::Analyse(_) => {
            ("Analyse this game?", 340.0, Buttons::Ask("Not now", "Yes, analyse"))
        }
        Dialog::Resign => ("Resign?", 340.0, Buttons::Warn("Keep playing", "Yes, resign")),
        Dialog::Learn(_) => {
            ("Learn", 540.0, Buttons::Also("Analysis board", Action::Learn(Learn::Analyse)))
        }
        Dialog::Comment => ("Comment", 540.0, CLOSE),
        Dialog::Games(_) => ("Games", 540.0, CLOSE),
        Dialog::Delete(_) => ("Delete this game?", 340.0, Buttons::Warn("Keep it", "Yes, delete")),
        Dialog::Replace(_) => ("Open this game?", 340.0, Buttons::Ask("Keep playing", "Yes, open")),
        Dialog::Settings => ("Settings", 500.0, CLOSE),
        Dialog::Daily(DailyPage::Play, _) if facts.game.own().daily.is_some() => {
            ("The Daily", 460.0, Buttons::Also("Back to free play", Action::FreePlay))
        }
        Dialog::Daily(..) => ("The Daily", 460.0, CLOSE),
        Dialog::Rename(..) if platform::HAS_TEXT_FIELDS => return None,
        Dialog::Rename(..) => ("Your name", 340.0, Buttons::Ask("Cancel", "Save")),
        Dialog::DeleteEntries(_) => {
            ("Delete your entries?", 340.0, Buttons::Warn("Keep them", "Yes, delete"))
        }
        Dialog::Keys => ("Keyboard", 400.0, CLOSE),
    };
    let room = facts.layout.safe.size() - vec2(2.0, 2.0) * (MARGIN + GAP);
    let frame = Frame::new()
        .fill(theme::PANEL)
        .stroke(Stroke::new(1.0, theme::THREAD))
        .corner_radius(14.0)
        .inner_margin(MARGIN);
    let off_centre = facts.layout.safe.center() - context.viewport_rect().center();
    // Its pages differ in height, and their tabs must not move under the finger.
    let (anchor, offset) = match dialog {
        Dialog::Daily(..) | Dialog::Games(_) | Dialog::Learn(_) => (
            Align2::CENTER_TOP,
            vec2(off_centre.x, facts.layout.safe.top() + GAP + (room.y - TALLEST).max(0.0) / 2.0),
        ),
        _ => (Align2::CENTER_CENTER, off_centre),
    };
    let area = Modal::default_area(title.into()).anchor(anchor, offset).fade_in(false);
    let modal = Modal::new(title.into())
        .area(area)
        .frame(frame)
        .backdrop_color(Color32::from_black_alpha(150));
    let response = modal.show(context, |ui| {
        ui.set_width(room.x.min(widest));
        let heading = ui.allocate_space(vec2(ui.available_width(), 32.0)).1;
        widgets::line(ui, heading, Align2::LEFT_CENTER, title, theme::title(27.0), theme::GOLD);
        let turned = match *dialog {
            Dialog::Daily(page, day) => daily::tabs(ui, page, day),
            Dialog::Games(page) => games::tabs(ui, page),
            Dialog::Learn(page) => learn::tabs(ui, page),
            _ => None,
        };
        let above = ui.min_rect().height();
        let report_height = facts.report.map_or(0.0, |report| {
            let text = widgets::elided(
                ui,
                &report.text,
                theme::small(13.0),
                ui.available_width(),
                usize::MAX,
            );
            text.size().y + GAP
        });
        let height = (room.y.min(TALLEST) - above - TOUCH - 3.0 * GAP - report_height).max(TOUCH);
        // Each page keeps its own place.
        let page = match *dialog {
            Dialog::Daily(page, _) => Id::new(page as u8),
            Dialog::Games(page) => Id::new(page as u8),
            Dialog::Learn(page) => Id::new(std::mem::discriminant(&page)),
            _ => Id::NULL,
        };
        // The scroll bar goes in the margin, clear of the controls.
        ui.spacing_mut().scroll.bar_outer_margin = -0.75 * MARGIN;
        let scroll = ScrollArea::vertical()
            .id_salt(page)
            .auto_shrink([false, !matches!(dialog, Dialog::Learn(_))])
            .max_height(height)
            .min_scrolled_height(height)
            .scroll_source(ScrollSource::ALL);
        let action = scroll.show(ui, |ui| body(ui, facts, dialog)).inner;
        ui.add_space(GAP / 2.0);
        if let Some(report) = facts.report {
            let ink = if report.is_fault { theme::ALERT } else { theme::MOSS };
            widgets::paragraph(ui, &report.text, theme::small(13.0), ink);
        }
        turned.or(action).or(footer(ui, buttons))
    });
    response.inner.or(response.backdrop_response.clicked().then_some(Action::Close))
}

fn body(ui: &mut Ui, facts: &Facts, dialog: &Dialog) -> Option<Action> {
    scroll_by_keys(ui);
    let mut prose = |text: &str| widgets::paragraph(ui, text, theme::prose(18.0), theme::TEXT);
    match dialog {
        Dialog::NewGame(plan) => return new_game::show(ui, facts, plan),
        Dialog::Variants(plan) => return new_game::variants(ui, plan),
        Dialog::HouseRules(plan, before) => return house_rules::show(ui, plan, before),
        &Dialog::Games(page) => return games::show(ui, facts, page),
        Dialog::Settings => return settings::show(ui, facts),
        &Dialog::Daily(page, day) => return daily::show(ui, facts, page, day),
        Dialog::Rename(typed, page, day) => return daily::rename(ui, typed, *page, *day),
        Dialog::DeleteEntries(_) => prose(words::daily::DELETE_WARNING),
        Dialog::Resign => {
            prose(&words::resign_warning(facts.game));
            return facts.game.resigner().map_or_else(|| resigners(ui), |_| None);
        }
        Dialog::Analyse(_) => prose(words::ANALYSIS_WARNING),
        Dialog::Comment => prose(facts.game.comment().unwrap_or_default()),
        Dialog::Delete(key) => prose(&words::library::delete_warning(&facts.library.shelf, key)),
        Dialog::Replace(_) => prose(words::REPLACE_WARNING),
        &Dialog::Learn(page) => return learn::show(ui, facts, page),
        Dialog::Keys => keys(ui),
    }
    None
}

fn resigners(ui: &mut Ui) -> Option<Action> {
    [Side::Defenders, Side::Attackers].into_iter().fold(None, |chosen, side| {
        let row = widgets::row(ui);
        let is_pressed = widgets::button(ui, row, words::resigns(side), Weight::Grave);
        chosen.or(is_pressed.then_some(Action::Resign(side)))
    })
}

fn footer(ui: &mut Ui, buttons: Buttons) -> Option<Action> {
    let row = widgets::row(ui);
    let [left, right] = halves(row);
    let press =
        |rect, label, weight, action| widgets::button(ui, rect, label, weight).then_some(action);
    match buttons {
        Buttons::Close(label) => press(row, label, Weight::Plain, Action::Close),
        Buttons::Also(label, action) => press(left, label, Weight::Plain, action).or(press(
            right,
            "Close",
            Weight::Plain,
            Action::Close,
        )),
        Buttons::Warn(no, yes) => press(left, no, Weight::Plain, Action::Close).or(press(
            right,
            yes,
            Weight::Grave,
            Action::Accept,
        )),
        Buttons::Ask(no, yes) => press(left, no, Weight::Plain, Action::Close).or(press(
            right,
            yes,
            Weight::Main,
            Action::Accept,
        )),
    }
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

fn keys(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (key, meaning) in SHORTCUTS {
        let row = ui.allocate_space(vec2(ui.available_width(), 27.0)).1;
        let (left, right) = row.split_left_right_at_fraction(0.38);
        widgets::line(ui, left, Align2::LEFT_CENTER, key, theme::small(13.5), theme::GOLD);
        widgets::line(ui, right, Align2::LEFT_CENTER, meaning, theme::prose(17.0), theme::TEXT);
    }
}
