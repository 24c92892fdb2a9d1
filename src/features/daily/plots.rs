//! Bar charts of scores.

use bevy_egui::egui::TextStyle;
use egui_plot::{Bar, BarChart, GridInput, GridMark, Plot};
use tablut_save::Attempts;
use tafl_daily::{Daily, Ending, api::Leaderboard};

use crate::shell::prelude::*;

/// A spread is drawn in bands of this many points.
const BAND: u32 = 10;
const HIGHEST_SCORE: u32 = 180;
const DAYS_SHOWN: u32 = 60;
const FEWEST_DAYS_SHOWN: u32 = 14;

/// How many players have each score, with the player's own band in gold.
pub fn spread(ui: &mut Ui, board: &Leaderboard) {
    let own = board.you.as_ref().map(|own| own.score / BAND);
    let bars = (0..HIGHEST_SCORE / BAND).map(|band| {
        let players: f64 = board
            .spread
            .iter()
            .filter(|share| share.score / BAND == band)
            .map(|share| share.players as f64)
            .sum();
        bar(f64::from(band * BAND + BAND / 2), players, BAND.into(), own == Some(band))
    });
    let plot = plot("spread", 96.0)
        .include_x(0.0)
        .include_x(HIGHEST_SCORE)
        .show_axes([true, false])
        .show_grid(false);
    draw(ui, plot.x_grid_spacer(every(50.0)), bars.collect());
}

/// The latest Dailies by number, with wins in gold.
pub fn scores(ui: &mut Ui, attempts: &Attempts, today: Daily) {
    let last = today.number();
    let recent = attempts
        .by_day
        .values()
        .filter(|attempt| attempt.daily <= today && attempt.daily.number() + DAYS_SHOWN > last);
    let bars = recent.filter_map(|attempt| {
        let score = attempt.score()?;
        // A score of 0 still shows that the day was played.
        Some(bar(
            attempt.daily.number().into(),
            score.points().max(2).into(),
            1.0,
            Ending::from(score) == Ending::Win,
        ))
    });
    let plot = plot("scores", 150.0)
        .include_x(last.saturating_sub(FEWEST_DAYS_SHOWN))
        .include_x(last.max(FEWEST_DAYS_SHOWN) + 1)
        .include_y(HIGHEST_SCORE);
    let plot = plot.x_axis_formatter(|mark, _| {
        if mark.value < 1.0 { String::new() } else { t!("daily-number", number = mark.value) }
    });
    draw(
        ui,
        plot.show_grid([false, true]).x_grid_spacer(every(7.0)).y_grid_spacer(every(50.0)),
        bars.collect(),
    );
}

fn bar(at: f64, height: f64, pitch: f64, stands_out: bool) -> Bar {
    Bar::new(at, height)
        .width(0.8 * pitch)
        .fill(if stands_out { theme::GOLD } else { theme::BORDER })
        .stroke(Stroke::NONE)
}

/// Marks a fixed step apart. They claim a longer one, or egui_plot would fade them out.
fn every(step: f64) -> impl Fn(GridInput) -> Vec<GridMark> {
    move |GridInput { bounds: (low, high), .. }| {
        let values = ((low / step).ceil() as i32..=(high / step).floor() as i32)
            .map(|count| f64::from(count) * step);
        values.map(|value| GridMark { value, step_size: high - low }).collect()
    }
}

/// A picture only: every gesture is left to the page, which scrolls.
fn plot(name: &str, height: f32) -> Plot<'static> {
    let plot = Plot::new(name)
        .height(height)
        .include_y(0.0)
        .show_background(false)
        .show_x(false)
        .show_y(false);
    plot.allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .sense(bevy_egui::egui::Sense::hover())
        .grid_color(Color32::from_white_alpha(24))
}

fn draw(ui: &mut Ui, plot: Plot, bars: Vec<Bar>) {
    ui.scope(|ui| {
        ui.style_mut().text_styles.insert(TextStyle::Body, theme::small(11.5).font);
        ui.visuals_mut().override_text_color = Some(theme::MUTED);
        plot.show(ui, |plot| plot.bar_chart(BarChart::new("", bars).allow_hover(false)));
    });
}
