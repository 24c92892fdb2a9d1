//! One day's game: what it asks, how the player did, and the way to the board.

use bevy_egui::egui::{Align2, Ui, vec2};
use tablut_save::{Attempt, Attempts, Posting, Stored};
use tafl_daily::Daily;

use super::{day_stepper, note};
use crate::{
    action::Action,
    daily::Wish,
    dialog::{DailyPage, Dialog},
    layout::{GAP, columns, halves},
    transfer::Transfer,
    ui::{
        Facts, theme,
        widgets::{self, Weight},
    },
    words,
};

pub fn show(
    ui: &mut Ui,
    facts: &Facts,
    attempts: &Attempts,
    day: Daily,
    today: Daily,
) -> Option<Action> {
    let stepped = day_stepper(ui, DailyPage::Play, day, today);
    let (attempt, score, streak) =
        (attempts.by_day.get(&day), attempts.score(day), attempts.streak(today));
    let story = score.map_or_else(
        || words::daily::task(day),
        |score| format!("You {}.", words::daily::deed(day, score)),
    );
    widgets::paragraph(ui, &story, theme::prose(18.0), theme::TEXT);
    tiles(
        ui,
        [
            ("Score", score.map_or("–".to_owned(), |score| score.points().to_string())),
            ("Streak", words::counted(streak, "day")),
            ("Next Daily in", words::daily::time_until(today.ends(), facts.daily.now)),
        ],
    );
    let chosen = match attempt.filter(|_| score.is_some()) {
        Some(attempt) => finished(ui, facts, attempt, if day == today { streak } else { 0 }),
        None => {
            let (label, remark) = match attempt {
                Some(_) => ("Continue", "This is the attempt that counts, so there is no undo."),
                None if day == today && attempts.is_untried(day) => (
                    "Play today’s game",
                    "Your first attempt counts, and has no undo. It is kept if you leave.",
                ),
                None => ("Practise", "Only a first attempt, begun on the day, counts."),
            };
            let row = widgets::row(ui);
            let play = widgets::button(ui, row, label, Weight::Main);
            note(ui, remark);
            play.then_some(Action::PlayDaily(day))
        }
    };
    stepped.or(chosen)
}

fn tiles(ui: &mut Ui, tiles: [(&str, String); 3]) {
    let row = ui.allocate_space(vec2(ui.available_width(), 62.0)).1;
    for (rect, (caption, figure)) in columns(row, tiles.len(), GAP).zip(tiles) {
        ui.painter().rect_filled(rect, theme::ROUNDING, theme::WELL);
        let (top, bottom) = rect.shrink(6.0).split_top_bottom_at_fraction(0.38);
        widgets::line(ui, top, Align2::CENTER_CENTER, caption, theme::small(12.0), theme::MUTED);
        widgets::line(ui, bottom, Align2::CENTER_CENTER, &figure, theme::small(19.0), theme::GOLD);
    }
}

fn finished(ui: &mut Ui, facts: &Facts, attempt: &Attempt, streak: usize) -> Option<Action> {
    let posted = posting(ui, facts, attempt, DailyPage::Play);
    let mut buttons = vec![("Practise", Action::PlayDaily(attempt.daily))];
    if facts.game.on_board().key() != attempt.game.key() {
        buttons.insert(0, ("See the game", Action::Resume(attempt.game.clone().into())));
    }
    if let Some(text) = words::daily::share(attempt, streak) {
        buttons.insert(0, ("Copy result", Action::Transfer(Transfer::Copy(text))));
    }
    let cells = columns(widgets::row(ui), buttons.len(), GAP).zip(buttons);
    cells.fold(posted, |chosen, (rect, (label, action))| {
        chosen.or(widgets::button(ui, rect, label, Weight::Plain).then_some(action))
    })
}

/// The offer to post a finished attempt, or how the posting stands.
pub fn posting(ui: &mut Ui, facts: &Facts, attempt: &Attempt, page: DailyPage) -> Option<Action> {
    let (daily, day) = (&facts.daily, attempt.daily);
    if let Some(state) = words::daily::posting(&attempt.posting, daily.outbox.fault.as_deref()) {
        let is_trouble = matches!(attempt.posting, Posting::Refused(_))
            || (attempt.posting == Posting::Queued && daily.outbox.fault.is_some());
        widgets::paragraph(
            ui,
            &state,
            theme::small(12.5),
            if is_trouble { theme::ALERT } else { theme::MUTED },
        );
    }
    let is_under_way = matches!(attempt.posting, Posting::Queued | Posting::Posted);
    if is_under_way || !daily.has_server || daily.now >= day.closes() {
        return None;
    }
    let name = &daily.outbox.identity.name;
    let caption =
        format!("Post it as “{name}”? The leaderboard shows your moves once the day has closed.");
    let [rename, post] = halves(widgets::captioned_row(ui, &caption));
    let post = widgets::button(ui, post, "Post my game", Weight::Main)
        .then_some(Action::Wish(Wish::Post(day)));
    let rename = widgets::button(ui, rename, "Change name", Weight::Plain);
    post.or(rename.then(|| Action::Open(Dialog::Rename(name.to_string(), page, day))))
}
