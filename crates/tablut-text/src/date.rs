//! Dates and durations.

use chrono::{Datelike, NaiveDate, TimeDelta, Weekday};

use crate::t;

/// Such as "3 Dec 2026".
pub fn short(date: NaiveDate) -> String {
    t!("date-short", day = date.day(), month = date.month(), year = date.year())
}

/// Such as "Thursday 3 December 2026".
pub fn long(date: NaiveDate) -> String {
    let weekday = date.weekday().number_from_monday();
    t!("date-long", weekday, day = date.day(), month = date.month(), year = date.year())
}

pub fn day_and_month(date: NaiveDate) -> String {
    t!("date-day-and-month", day = date.day(), month = date.month())
}

pub fn month_and_year(date: NaiveDate) -> String {
    t!("date-month-and-year", month = date.month(), year = date.year())
}

pub fn weekday(weekday: Weekday) -> String {
    t!("weekday-short", weekday = weekday.number_from_monday())
}

/// In hours and minutes, rounded up.
pub fn duration(duration: TimeDelta) -> String {
    let minutes = (duration.num_seconds().max(0) as u64).div_ceil(60);
    t!("duration", hours = minutes / 60, minutes = minutes % 60)
}
