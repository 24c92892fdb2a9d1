//! The Archive page: a calendar of Dailies with the player's scores, and a plot of them.

use chrono::{Datelike, Days, Months, NaiveDate, Weekday};
use tafl_daily::{Daily, Ending};

use super::{
    pages::{DailyPages, DayView, ending_name},
    plots,
};
use crate::shell::prelude::*;

const WEEK: usize = 7;

pub fn draw(mut pages: DailyPages) {
    pages.show(|ui, page| {
        let (row, first) =
            (widgets::row(ui), page.day.date() - Days::new(page.day.date().day0().into()));
        widgets::line(ui, row, CENTER, &date::month_and_year(first), theme::title(23.0));
        let months = [
            (label!("archive-month-before"), begun(page, first - Months::new(1))),
            (label!("archive-month-after"), begun(page, first + Months::new(1))),
        ];
        page.day = widgets::stepper(ui, row, months).unwrap_or(page.day);
        ui.scope(|ui| calendar(ui, page, first));
        widgets::note(ui, &t!("archive-note"));
        if page.attempts.by_day.values().any(|attempt| attempt.score().is_some()) {
            widgets::heading(ui, &t!("archive-scores"));
            plots::scores(ui, page.attempts, page.today);
        }
    });
}

fn begun(page: &DayView, date: NaiveDate) -> Option<Daily> {
    Daily::on(date).ok().filter(|&daily| daily <= page.today)
}

fn calendar(ui: &mut Ui, page: &mut DayView, first: NaiveDate) {
    ui.spacing_mut().item_spacing.y = 0.0;
    // A row is a week only where each day can be as wide as a finger.
    let (across, mut skipped) = (((ui.available_width() / TOUCH) as usize).clamp(1, WEEK), 0);
    if across == WEEK {
        skipped = first.weekday().num_days_from_monday();
        let weekdays = std::iter::successors(Some(Weekday::Mon), |day| Some(day.succ()));
        for (rect, weekday) in columns(widgets::row_of_height(ui, 20.0), across, 0.0).zip(weekdays)
        {
            widgets::fitted(ui, rect, CENTER, &date::weekday(weekday), theme::small(11.5).muted());
        }
    }
    let cells = (skipped + u32::from(first.num_days_in_month())) as usize;
    let dates: Vec<_> = (first - Days::new(skipped.into())).iter_days().take(cells).collect();
    for week in dates.chunks(across) {
        for (rect, &date) in columns(widgets::row(ui), across, 0.0).zip(week) {
            if date >= first && cell(ui, rect, date, page) {
                page.day = begun(page, date).unwrap_or(page.day);
                page.navigator.open(Route::Daily);
            }
        }
    }
}

fn cell(ui: &Ui, rect: Rect, date: NaiveDate, page: &DayView) -> bool {
    let daily = begun(page, date);
    let (score, name) =
        (daily.and_then(|daily| page.attempts.score(daily)), date::day_and_month(date));
    let name = score.map_or(name.clone(), |it| {
        t!("archive-day-played", date = name, result = ending_name(it.into()), points = it.points())
    });
    let response = widgets::control(
        ui,
        rect,
        &Label::new("archive-day", name).item(date),
        daily.is_some(),
        None,
    );
    let face = rect.shrink(2.0);
    if daily.is_some() {
        widgets::well(ui, face);
    }
    let color = widgets::background(
        ui,
        &response,
        face,
        match score.map(Ending::from) {
            Some(Ending::Win) => ButtonStyle::Primary,
            Some(_) => ButtonStyle::Plain,
            None => ButtonStyle::Quiet,
        },
    );
    if daily == Some(page.today) {
        ui.painter().rect_stroke(
            face,
            theme::ROUNDING,
            Stroke::new(1.5, theme::TEXT),
            StrokeKind::Inside,
        );
    }
    let (inner, align) =
        (face.shrink2(vec2(1.0, 4.0)), score.map_or(CENTER, |_| Align2::CENTER_TOP));
    widgets::fitted(ui, inner, align, &date.day().to_string(), theme::small(13.5).color(color));
    if let Some(score) = score {
        widgets::fitted(
            ui,
            inner,
            Align2::CENTER_BOTTOM,
            &t!("archive-points", points = score.points()),
            theme::small(10.0).color(color),
        );
    }
    response.clicked()
}
