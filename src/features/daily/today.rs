//! The Daily's first page: what a day's game asks, the score and the streak, and the way to the board.

use tablut_save::{Attempt, Stored};
use tafl_rules::Score;

use super::{
    attempts::PlayDaily,
    pages::{DailyPages, DayView},
};
use crate::shell::prelude::*;

pub fn draw(mut pages: DailyPages, session: Res<Session>) {
    pages.show(|ui, page| {
        page.day_stepper(ui);
        let DayView { day, today, attempts, .. } = *page;
        let (score, streak, side) = (attempts.score(day), attempts.streak(today), day.side());
        if ui.clip_rect().height() > 560.0 {
            let position = attempts
                .by_day
                .get(&day)
                .map_or_else(tafl_daily::Daily::start, |it| it.game.game.position().clone());
            let rect = Rect::from_center_size(
                widgets::row_of_height(ui, 220.0).center(),
                Vec2::splat(204.0),
            );
            thumbnail(ui, rect, position.variant(), position.board());
        }
        widgets::prose(
            ui,
            &match score.map(result_and_count) {
                Some((result, count)) => t!("daily-story", result, side, count),
                None => t!("daily-task", side),
            },
        );
        tiles(
            ui,
            [
                (
                    t!("daily-score"),
                    score.map_or("–".to_owned(), |score| score.points().to_string()),
                ),
                (t!("daily-streak"), t!("daily-streak-days", days = streak)),
                (t!("daily-next"), date::duration(today.ends() - page.now)),
            ],
        );
        let (label, note) = match attempts.by_day.get(&day) {
            Some(attempt) if score.is_some() => return finished(ui, page, attempt, &session),
            Some(_) => (label!("continue"), t!("daily-continue-note")),
            None if day == today && attempts.is_untried(day) => {
                (label!("daily-play"), t!("daily-play-note"))
            }
            None => (label!("daily-practise"), t!("daily-practise-note")),
        };
        if widgets::wide_button(ui, label, ButtonStyle::Primary) {
            page.commands.write_message(PlayDaily(day));
        }
        widgets::note(ui, &note);
    });
}

fn tiles(ui: &mut Ui, tiles: [(String, String); 3]) {
    for (rect, (caption, value)) in
        columns(widgets::row_of_height(ui, 62.0), tiles.len(), GAP).zip(tiles)
    {
        widgets::well(ui, rect);
        let (top, bottom) = rect.shrink(6.0).split_top_bottom_at_fraction(0.38);
        widgets::line(ui, top, CENTER, &caption, theme::small(12.0).muted());
        widgets::line(ui, bottom, CENTER, &value, theme::small(19.0).color(theme::GOLD));
    }
}

fn finished(ui: &mut Ui, page: &mut DayView, attempt: &Attempt, session: &Session) {
    page.posting(ui, attempt);
    let is_open = session.on_board().key() == attempt.game.key();
    let cells: Vec<_> = columns(widgets::row(ui), if is_open { 2 } else { 3 }, GAP).collect();
    if widgets::button(ui, cells[0], label!("daily-copy"))
        && let Some(text) = share_text(page, attempt)
    {
        page.commands.write_message(FileRequest::Copy(text));
    }
    if !is_open && widgets::button(ui, cells[1], label!("daily-see-game")) {
        page.commands.write_message(OpenGame(attempt.game.clone()));
    }
    if widgets::button(ui, cells[cells.len() - 1], label!("daily-practise")) {
        page.commands.write_message(PlayDaily(attempt.daily));
    }
}

/// It names no move.
fn share_text(page: &DayView, attempt: &Attempt) -> Option<String> {
    let (daily, score, days) = (attempt.daily, attempt.score()?, page.attempts.streak(page.today));
    let (result, count) = result_and_count(score);
    let text = t!(
        "daily-share",
        number = daily.number(),
        side = daily.side(),
        points = score.points(),
        result,
        count
    );
    Some(if days > 1 && daily == page.today {
        [text, t!("daily-share-streak", days)].join("\n")
    } else {
        text
    })
}

/// The values on which the messages about a result select.
fn result_and_count(score: Score) -> (&'static str, u32) {
    match score {
        Score::Win { moves } => ("win", moves),
        Score::Draw => ("draw", 0),
        Score::Loss { taken } => ("loss", taken),
    }
}
