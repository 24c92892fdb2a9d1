//! The Leaders page. With no server, the player's own results take its place.

use tablut_save::{Posting, SavedGame};
use tafl_daily::{api, api::Leaderboard};

use super::{
    pages::{DailyPages, DayView, ending_name},
    plots,
    standings::Standings,
};
use crate::shell::prelude::*;

/// Rows that cannot be pressed need not be as tall as a finger.
const PLAIN_ROW: f32 = 32.0;

pub fn draw(mut pages: DailyPages, mut standings: ResMut<Standings>) {
    pages.show(|ui, page| {
        if !page.has_server {
            return own_history(ui, page);
        }
        page.day_stepper(ui);
        standings.select(page.day);
        let finished =
            page.attempts.by_day.get(&page.day).filter(|attempt| attempt.score().is_some());
        if let Some(attempt) = finished.filter(|attempt| attempt.posting != Posting::Posted) {
            page.posting(ui, attempt);
        }
        profile_buttons(ui, page);
        match &standings.answer {
            None => widgets::note(ui, &t!("leaderboard-fetching")),
            Some(Ok(board)) => leaders(ui, page, board),
            Some(Err(cause)) => {
                widgets::paragraph(
                    ui,
                    &t!("leaderboard-unreachable", cause),
                    theme::prose(18.0).color(theme::ALERT),
                );
                if widgets::wide_button(ui, label!("try-again"), ButtonStyle::Plain) {
                    standings.refresh();
                }
            }
        }
    });
}

fn profile_buttons(ui: &mut Ui, page: &mut DayView) {
    if page.identity.is_deletion_unsent() {
        widgets::note(ui, &t!("daily-delete-pending"));
    } else if page.identity.has_posted() {
        let [rename, delete] = halves(widgets::captioned_row(
            ui,
            &t!("daily-appear-as", name = page.identity.name.to_string()),
        ));
        // The offer to post may have such a button too.
        if widgets::button(ui, rename, label!("daily-rename").item("posted")) {
            page.navigator.open(Route::Rename);
        }
        if widgets::button(ui, delete, label!("daily-delete")) {
            page.navigator.open(Route::ConfirmDeleteEntries);
        }
    }
}

fn standing(board: &Leaderboard) -> String {
    let players = board.players;
    match &board.you {
        None if players > 0 => t!("leaderboard-players", players),
        None if board.closed => t!("leaderboard-empty-closed"),
        None => t!("leaderboard-empty"),
        Some(own) if own.hidden => t!("leaderboard-hidden"),
        Some(own) => {
            let tied =
                board.spread.iter().any(|share| share.score == own.score && share.players > 1);
            t!("leaderboard-rank", tied, rank = own.rank, players, points = own.score)
        }
    }
}

fn leaders(ui: &mut Ui, page: &mut DayView, board: &Leaderboard) {
    widgets::prose(ui, &standing(board));
    if board.top.is_empty() {
        return;
    }
    widgets::note(ui, &t!("leaderboard-spread"));
    plots::spread(ui, board);
    widgets::note(
        ui,
        &match board.closed {
            true => t!("leaderboard-replay"),
            false => t!(
                "leaderboard-replay-later",
                wait = date::duration(board.date.closes() - page.now)
            ),
        },
    );
    ui.scope(|ui| {
        for (index, entry) in board.top.iter().take(api::TOP).enumerate() {
            let is_own = board.you.as_ref().is_some_and(|own| own.id == entry.id);
            let name =
                if is_own { t!("leaderboard-you", name = entry.name) } else { entry.name.clone() };
            let cells =
                [entry.rank.to_string(), name, ending_name(entry.result), entry.score.to_string()];
            if row(ui, index, cells, is_own, entry.moves.is_some()) {
                match SavedGame::of_entry(board.date, entry) {
                    Ok(saved) => _ = page.commands.write_message(OpenGame(saved)),
                    Err(cause) => {
                        page.navigator.report_error(t!("leaderboard-replay-failed", cause))
                    }
                }
            }
        }
    });
}

fn own_history(ui: &mut Ui, page: &mut DayView) {
    widgets::prose(ui, &t!("leaderboard-no-server"));
    widgets::heading(ui, &t!("leaderboard-history"));
    let finished =
        page.attempts.by_day.values().rev().filter_map(|attempt| Some((attempt, attempt.score()?)));
    if finished.clone().next().is_none() {
        widgets::note(ui, &t!("leaderboard-history-empty"));
    }
    for (index, (attempt, score)) in finished.take(api::TOP).enumerate() {
        let (number, date) = (
            t!("daily-number", number = attempt.daily.number()),
            date::short(attempt.daily.date()),
        );
        if row(
            ui,
            index,
            [number, date, ending_name(score.into()), score.points().to_string()],
            false,
            true,
        ) {
            page.commands.write_message(OpenGame(attempt.game.clone()));
        }
    }
}

/// Returns whether it was pressed.
fn row(
    ui: &mut Ui,
    index: usize,
    [rank, name, result, points]: [String; 4],
    is_own: bool,
    opens: bool,
) -> bool {
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut rect = widgets::row_of_height(ui, if opens { TOUCH } else { PLAIN_ROW });
    let response = widgets::control(
        ui,
        rect,
        &label!("leaderboard-row", rank, name, result, points).item(index),
        opens,
        None,
    );
    if !ui.is_rect_visible(rect) {
        return response.clicked();
    }
    ui.painter().rect_filled(
        rect,
        theme::ROUNDING,
        if is_own { theme::RAISED } else { theme::WELL },
    );
    widgets::background(ui, &response, rect, ButtonStyle::Quiet);
    rect = rect.shrink2(vec2(GAP + 2.0, 0.0));
    if opens {
        Icon::Forward.paint(ui.painter(), cut_right(&mut rect, 12.0, GAP).center(), theme::MUTED);
    }
    let style = theme::small(14.0).color(if is_own { theme::GOLD } else { theme::TEXT });
    widgets::fitted(ui, cut_right(&mut rect, 34.0, GAP), RIGHT, &points, style.clone());
    widgets::fitted(ui, cut_right(&mut rect, 46.0, GAP), RIGHT, &result, style.clone().muted());
    let (left, rest) = rect.split_left_right_at_x(rect.left() + 40.0);
    widgets::fitted(ui, left, LEFT, &rank, style.clone().muted());
    widgets::fitted(ui, rest, LEFT, &name, style);
    response.clicked()
}
