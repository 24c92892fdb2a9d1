//! Choosing a clock, and showing its time.

use std::time::Duration;

use tafl_online::{Millis, TimeControl};

use super::prelude::*;

pub const FAST: [TimeControl; 4] = [
    TimeControl::minutes(3, 2),
    TimeControl::minutes(5, 3),
    TimeControl::minutes(10, 5),
    TimeControl::minutes(30, 20),
];
/// The third is the federation's usual pace.
pub const SLOW: [TimeControl; 4] = [
    TimeControl::days(1, 6),
    TimeControl::days(3, 8),
    TimeControl { initial_s: 156 * 3600, increment_s: 10 * 3600 },
    TimeControl::days(14, 24),
];
/// Below this, tenths of a second are shown, in a warning colour.
pub const SHORT: Millis = 10_000;
const HOUR: Millis = 3_600_000;

fn in_units(seconds: u32, unit: f64) -> f64 {
    (100.0 * f64::from(seconds) / unit).round() / 100.0
}

/// Such as "5+3".
pub fn name(clock: TimeControl) -> String {
    let TimeControl { initial_s, increment_s } = clock;
    match clock.is_fast() {
        true => t!("clock-minutes", minutes = in_units(initial_s, 60.0), seconds = increment_s),
        false => t!(
            "clock-days",
            days = in_units(initial_s, 86_400.0),
            hours = in_units(increment_s, 3600.0)
        ),
    }
}

pub fn explanation(clock: TimeControl) -> String {
    let TimeControl { initial_s, increment_s } = clock;
    match clock.is_fast() {
        true => t!(
            "clock-minutes-explained",
            minutes = in_units(initial_s, 60.0),
            seconds = increment_s
        ),
        false => t!(
            "clock-days-explained",
            days = in_units(initial_s, 86_400.0),
            hours = in_units(increment_s, 3600.0)
        ),
    }
}

pub fn label(clock: TimeControl) -> Label {
    Label::new(format!("{}+{}", clock.initial_s, clock.increment_s), name(clock))
}

pub fn time_left(left: Millis) -> String {
    let seconds = left.unsigned_abs() / 1000;
    let (minutes, hours) = (seconds / 60, seconds / 3600);
    match left {
        ..SHORT => format!("0:0{seconds}.{}", left / 100 % 10),
        SHORT..HOUR => format!("{minutes}:{:02}", seconds % 60),
        _ if hours < 24 => t!("clock-left-hours", hours, minutes = minutes % 60),
        _ => t!("clock-left-days", days = hours / 24, hours = hours % 24),
    }
}

/// How long a running clock goes on showing the same.
pub fn until_tick(left: Millis) -> Duration {
    let step = match left {
        ..SHORT => 100,
        SHORT..HOUR => 1000,
        _ => 60_000,
    };
    Duration::from_millis((left % step + 1).unsigned_abs().max(20))
}

/// Rows for the kind of clock and for its time.
pub fn setting(ui: &mut Ui, clock: &mut Option<TimeControl>, offers_days: bool) {
    let kinds = [
        (None, label!("clock-none")),
        (Some(true), label!("clock-fast")),
        (Some(false), label!("clock-slow")),
    ];
    let mut is_fast = clock.map(TimeControl::is_fast);
    widgets::setting(ui, label!("clock"), &mut is_fast, &kinds[..2 + usize::from(offers_days)]);
    let Some(usual) = is_fast.map(|is_fast| if is_fast { FAST } else { SLOW }) else {
        return *clock = None;
    };
    let mut chosen = clock.filter(|clock| Some(clock.is_fast()) == is_fast).unwrap_or(usual[2]);
    widgets::setting(ui, label!("clock-time"), &mut chosen, &usual.map(|it| (it, label(it))));
    widgets::note(ui, &explanation(chosen));
    *clock = Some(chosen);
}
