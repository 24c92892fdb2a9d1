//! A day's leaders. With no server, the player's own results stand in for them.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use tablut_save::{Attempts, Posting, SavedGame};
use tafl_daily::{
    Daily,
    api::{self, Leaderboard},
};

use super::{day_stepper, heading, note, plots, today};
use crate::{
    action::Action,
    dialog::{DailyPage, Dialog},
    layout::{GAP, TOUCH, cut_right, halves},
    ui::{
        Facts,
        icons::Icon,
        theme,
        widgets::{self, Weight},
    },
    words,
};

/// Rows that cannot be pressed need not be as tall as a finger.
const PLAIN_ROW: f32 = 32.0;

pub fn show(
    ui: &mut Ui,
    facts: &Facts,
    attempts: &Attempts,
    day: Daily,
    today: Daily,
) -> Option<Action> {
    if !facts.daily.has_server {
        return own_history(ui, attempts);
    }
    let mut chosen = day_stepper(ui, DailyPage::Leaderboard, day, today);
    let attempt = attempts.by_day.get(&day).filter(|attempt| attempt.score().is_some());
    let unposted = attempt.filter(|attempt| attempt.posting != Posting::Posted);
    chosen =
        chosen
            .or(unposted
                .and_then(|attempt| today::posting(ui, facts, attempt, DailyPage::Leaderboard)));
    let (outbox, answer) = (facts.daily.outbox, &facts.daily.standings.answer);
    match answer {
        None => note(ui, "Fetching the leaderboard…"),
        Some(Ok(board)) => chosen = chosen.or(leaders(ui, facts, board)),
        Some(Err(cause)) => {
            widgets::paragraph(
                ui,
                &words::daily::unreachable(cause),
                theme::prose(18.0),
                theme::ALERT,
            );
            let row = widgets::row(ui);
            chosen = chosen.or(widgets::button(ui, row, "Try again", Weight::Plain)
                .then_some(Action::RefreshLeaderboard));
        }
    }
    if outbox.identity.is_deletion_unsent() {
        note(ui, "Your entries will be deleted as soon as the leaderboard can be reached.");
    } else if outbox.identity.has_posted() {
        let name = &outbox.identity.name;
        let [rename, delete] =
            halves(widgets::captioned_row(ui, &format!("You appear as “{name}”.")));
        let rename = widgets::button(ui, rename, "Change name", Weight::Plain)
            .then(|| Dialog::Rename(name.to_string(), DailyPage::Leaderboard, day));
        let delete = widgets::button(ui, delete, "Delete my entries", Weight::Plain)
            .then_some(Dialog::DeleteEntries(day));
        chosen = chosen.or(rename.or(delete).map(Action::Open));
    }
    chosen
}

fn leaders(ui: &mut Ui, facts: &Facts, board: &Leaderboard) -> Option<Action> {
    widgets::paragraph(ui, &words::daily::standing(board), theme::prose(18.0), theme::TEXT);
    if board.top.is_empty() {
        return None;
    }
    note(ui, "Players by score");
    plots::spread(ui, board);
    let wait = words::daily::time_until(board.date.closes(), facts.daily.now);
    note(
        ui,
        &if board.closed {
            "Choose a game to replay it.".to_owned()
        } else {
            format!("Replays open in {wait}, after the last late entries.")
        },
    );
    let rows = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        board.top.iter().take(api::TOP).enumerate().fold(None, |chosen, (place, entry)| {
            let is_own = board.you.as_ref().is_some_and(|own| own.id == entry.id);
            let cells = [
                &entry.rank.to_string(),
                &entry.name,
                words::daily::ending(entry.result),
                &entry.score.to_string(),
            ];
            let pressed =
                ui.push_id(place, |ui| row(ui, cells, is_own, entry.moves.is_some())).inner;
            chosen.or(pressed.then_some(entry))
        })
    });
    Some(match SavedGame::of_entry(board.date, rows.inner?) {
        Ok(saved) => Action::Resume(saved.into()),
        Err(fault) => Action::Report(format!("That game cannot be replayed: {fault}.")),
    })
}

fn own_history(ui: &mut Ui, attempts: &Attempts) -> Option<Action> {
    widgets::paragraph(ui, words::daily::NO_SERVER, theme::prose(18.0), theme::TEXT);
    heading(ui, "Your Dailies");
    let mut finished = attempts
        .by_day
        .values()
        .rev()
        .filter_map(|attempt| Some((attempt, attempt.score()?)))
        .peekable();
    if finished.peek().is_none() {
        note(ui, "You have yet to finish one.");
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    finished.take(api::TOP).fold(None, |chosen, (attempt, score)| {
        let (number, date) = (
            format!("#{}", attempt.daily.number()),
            attempt.daily.date().format("%-d %b %Y").to_string(),
        );
        let pressed = row(
            ui,
            [&number, &date, words::daily::ending(score.into()), &score.points().to_string()],
            false,
            true,
        );
        chosen.or(pressed.then(|| Action::Resume(attempt.game.clone().into())))
    })
}

/// Answers whether it was pressed.
fn row(ui: &mut Ui, cells: [&str; 4], is_own: bool, opens: bool) -> bool {
    let mut rect =
        ui.allocate_space(vec2(ui.available_width(), if opens { TOUCH } else { PLAIN_ROW })).1;
    let [rank, name, result, score] = cells;
    let name = if is_own { format!("{name} (you)") } else { name.to_owned() };
    let response = widgets::control(
        ui,
        rect,
        &format!("{rank}. {name}: {result}, {score} points"),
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
    widgets::face(ui, &response, rect, Weight::Quiet);
    let ink = if is_own { theme::GOLD } else { theme::TEXT };
    rect = rect.shrink2(vec2(GAP + 2.0, 0.0));
    if opens {
        Icon::Forward.paint(ui.painter(), cut_right(&mut rect, 12.0, GAP).center(), theme::MUTED);
    }
    let write = |rect: Rect, align, text: &str, ink| {
        _ = widgets::fitted(ui, rect, align, text, theme::small(14.0), ink)
    };
    write(cut_right(&mut rect, 34.0, GAP), Align2::RIGHT_CENTER, score, ink);
    write(cut_right(&mut rect, 46.0, GAP), Align2::RIGHT_CENTER, result, theme::MUTED);
    let (left, rest) = rect.split_left_right_at_x(rect.left() + 40.0);
    write(left, Align2::LEFT_CENTER, rank, theme::MUTED);
    write(rest, Align2::LEFT_CENTER, &name, ink);
    response.clicked()
}
