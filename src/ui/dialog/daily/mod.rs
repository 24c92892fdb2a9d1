//! The Daily's dialog and its three pages.

mod archive;
mod leaderboard;
mod plots;
mod today;

use bevy_egui::egui::{Align2, TextEdit, Ui, vec2};
use chrono::{DateTime, Utc};
use tablut_save::Attempts;
use tafl_daily::{Daily, Name};

use crate::{
    action::Action,
    daily::{Outbox, Standings},
    dialog::{DailyPage, Dialog},
    layout::{GAP, TOUCH},
    ui::{
        Facts, theme,
        widgets::{self, heading, note},
    },
    words,
};

/// What the pages show, besides the game in hand.
pub struct DailyFacts<'a> {
    pub now: DateTime<Utc>,
    pub attempts: Option<&'a Attempts>,
    pub outbox: &'a Outbox,
    pub standings: &'a Standings,
    pub has_server: bool,
}

pub fn tabs(ui: &mut Ui, page: DailyPage, day: Daily) -> Option<Action> {
    use DailyPage::*;
    let pages = [(Play, "Play"), (Leaderboard, "Leaders"), (Archive, "Archive")];
    widgets::tabs(ui, page, &pages).map(|page| Action::Open(Dialog::Daily(page, day)))
}

pub fn show(ui: &mut Ui, facts: &Facts, page: DailyPage, day: Daily) -> Option<Action> {
    let (attempts, outbox) = (facts.daily.attempts?, facts.daily.outbox);
    if outbox.identity.is_name_unsent() && facts.daily.has_server && page != DailyPage::Archive {
        let ink = if outbox.fault.is_some() { theme::ALERT } else { theme::MUTED };
        let text = words::daily::renaming(outbox.fault.as_deref());
        widgets::paragraph(ui, &text, theme::small(12.5), ink);
    }
    match (page, Daily::at(facts.daily.now)) {
        (DailyPage::Play, Ok(today)) => today::show(ui, facts, attempts, day.min(today), today),
        (DailyPage::Leaderboard, Ok(today)) => {
            leaderboard::show(ui, facts, attempts, day.min(today), today)
        }
        (DailyPage::Archive, Ok(today)) => archive::show(ui, attempts, day.min(today), today),
        (_, Err(_)) => {
            note(ui, words::daily::NO_DAILY);
            None
        }
    }
}

/// The native half of renaming. A page has a real field instead.
pub fn rename(ui: &mut Ui, typed: &str, page: DailyPage, day: Daily) -> Option<Action> {
    let mut text = typed.to_owned();
    let field = TextEdit::singleline(&mut text)
        .font(theme::small(17.0))
        .char_limit(Name::MOST_CODE_POINTS)
        .vertical_align(bevy_egui::egui::Align::Center)
        .margin(vec2(GAP, 0.0));
    let label = ui.label("The name that other players see").id;
    let response = ui.add_sized([ui.available_width(), TOUCH], field).labelled_by(label);
    if response.lost_focus() && ui.input(|input| input.key_pressed(bevy_egui::egui::Key::Enter)) {
        return Some(Action::Accept);
    }
    if ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    (text != typed).then_some(Action::Open(Dialog::Rename(text, page, day)))
}

/// A day's number and date, between buttons for the day before and the day after.
fn day_stepper(ui: &mut Ui, page: DailyPage, day: Daily, today: Daily) -> Option<Action> {
    let row = widgets::row(ui);
    let (top, bottom) = row.shrink2(vec2(TOUCH, 0.0)).split_top_bottom_at_fraction(0.6);
    widgets::line(
        ui,
        top,
        Align2::CENTER_CENTER,
        &words::daily::title(day),
        theme::title(23.0),
        theme::TEXT,
    );
    widgets::line(
        ui,
        bottom,
        Align2::CENTER_CENTER,
        &words::daily::date(day),
        theme::small(12.5),
        theme::MUTED,
    );
    let later = day.offset(1).filter(|&later| later <= today);
    let chosen =
        widgets::stepper(ui, row, [("The day before", day.offset(-1)), ("The day after", later)])?;
    Some(Action::Open(Dialog::Daily(page, chosen)))
}
