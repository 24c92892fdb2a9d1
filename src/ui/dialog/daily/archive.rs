//! A calendar of Dailies with the player's scores, and a plot of them.

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use chrono::{Datelike, Days, Months, NaiveDate};
use tablut_save::Attempts;
use tafl_daily::{Daily, Ending};

use super::{heading, note, plots};
use crate::{
    action::Action,
    dialog::{DailyPage, Dialog},
    layout::{TOUCH, columns},
    ui::{
        theme,
        widgets::{self, Weight},
    },
    words,
};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub fn show(ui: &mut Ui, attempts: &Attempts, day: Daily, today: Daily) -> Option<Action> {
    let first = day.date().with_day(1)?;
    let begun = |date: NaiveDate| Daily::on(date).ok().filter(|&daily| daily <= today);
    let row = widgets::row(ui);
    widgets::line(
        ui,
        row,
        Align2::CENTER_CENTER,
        &first.format("%B %Y").to_string(),
        theme::title(23.0),
        theme::TEXT,
    );
    let months = [
        ("The month before", begun(first - Months::new(1))),
        ("The month after", begun(first + Months::new(1))),
    ];
    let mut chosen =
        widgets::stepper(ui, row, months).map(|daily| Dialog::Daily(DailyPage::Archive, daily));

    // A week is seven days wide only where each of them can be as wide as a finger.
    let across = ((ui.available_width() / TOUCH) as usize).clamp(1, WEEKDAYS.len());
    let skipped = if across == WEEKDAYS.len() { first.weekday().num_days_from_monday() } else { 0 };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if across == WEEKDAYS.len() {
            let row = ui.allocate_space(vec2(ui.available_width(), 20.0)).1;
            for (rect, name) in columns(row, across, 0.0).zip(WEEKDAYS) {
                widgets::fitted(
                    ui,
                    rect,
                    Align2::CENTER_CENTER,
                    name,
                    theme::small(11.5),
                    theme::MUTED,
                );
            }
        }
        let cells = (skipped + u32::from(first.num_days_in_month())) as usize;
        let dates: Vec<_> = (first - Days::new(skipped.into())).iter_days().take(cells).collect();
        for week in dates.chunks(across) {
            for (rect, &date) in
                columns(widgets::row(ui), across, 0.0).zip(week).filter(|&(_, &date)| date >= first)
            {
                if cell(ui, rect, date, begun(date), attempts, date == today.date()) {
                    chosen = begun(date).map(|daily| Dialog::Daily(DailyPage::Play, daily));
                }
            }
        }
    });
    note(ui, "Choose a day to see it, or to play it for practice.");
    if attempts.by_day.values().any(|attempt| attempt.score().is_some()) {
        heading(ui, "Your scores");
        plots::scores(ui, attempts, today);
    }
    chosen.map(Action::Open)
}

fn cell(
    ui: &Ui,
    rect: Rect,
    date: NaiveDate,
    daily: Option<Daily>,
    attempts: &Attempts,
    is_today: bool,
) -> bool {
    let score = daily.and_then(|daily| attempts.score(daily));
    let result = score.map(|score| {
        format!(": {}, {} points", words::daily::ending(score.into()), score.points())
    });
    let name = format!("{}{}", date.format("%-d %B"), result.unwrap_or_default());
    let (response, face) =
        (widgets::control(ui, rect, &name, daily.is_some(), None), rect.shrink(2.0));
    let weight = match score.map(Ending::from) {
        Some(Ending::Win) => Weight::Main,
        Some(_) => Weight::Plain,
        None => Weight::Quiet,
    };
    if daily.is_some() {
        ui.painter().rect_filled(face, theme::ROUNDING, theme::WELL);
    }
    let ink = widgets::face(ui, &response, face, weight);
    if is_today {
        ui.painter().rect_stroke(
            face,
            theme::ROUNDING,
            Stroke::new(1.5, theme::TEXT),
            StrokeKind::Inside,
        );
    }
    let number = date.day().to_string();
    match score {
        None => {
            _ = widgets::fitted(ui, face, Align2::CENTER_CENTER, &number, theme::small(13.5), ink)
        }
        Some(score) => {
            let inner = face.shrink2(vec2(1.0, 4.0));
            widgets::fitted(ui, inner, Align2::CENTER_TOP, &number, theme::small(13.5), ink);
            widgets::fitted(
                ui,
                inner,
                Align2::CENTER_BOTTOM,
                &format!("{} pts", score.points()),
                theme::small(10.0),
                ink,
            );
        }
    }
    response.clicked()
}
