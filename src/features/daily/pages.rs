//! What the Daily's three pages share.

use tablut_save::{Attempt, Attempts, Posting};
use tafl_daily::{Daily, Ending};

use super::{
    attempts::{Dailies, ResumeFreeGame},
    outbox::{Outbox, OutboxCommand},
};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SelectedDay(
        Daily::at(app.world().resource::<WallClock>().get()).unwrap_or(Daily::FIRST),
    ));
}

/// The day that the pages show.
#[derive(Resource)]
pub struct SelectedDay(pub Daily);

#[derive(SystemParam)]
pub struct DailyPages<'w, 's> {
    pages: Pages<'w, 's>,
    selected: ResMut<'w, SelectedDay>,
    session: Res<'w, Session>,
    clock: Res<'w, WallClock>,
    dailies: Res<'w, Dailies>,
    outbox: Res<'w, Outbox>,
    identity: Res<'w, PlayerIdentity>,
    server: Res<'w, ServerUrl>,
    commands: Commands<'w, 's>,
}

/// What a page is drawn from. A change to `day` selects another.
pub struct DayView<'a> {
    pub day: Daily,
    pub today: Daily,
    pub now: chrono::DateTime<chrono::Utc>,
    pub attempts: &'a Attempts,
    pub identity: &'a PlayerIdentity,
    pub has_server: bool,
    pub navigator: &'a mut Navigator,
    pub commands: Commands<'a, 'a>,
    outbox: &'a Outbox,
}

impl DailyPages<'_, '_> {
    pub fn show(&mut self, body: impl FnOnce(&mut Ui, &mut DayView)) {
        let Self { pages, selected, session, clock, dailies, outbox, identity, server, commands } =
            self;
        let mut frame = Page::new(label!("daily"), 560.0).with_tabs([
            (Route::Daily, label!("daily-tab-play")),
            (Route::Leaderboard, label!("daily-tab-leaders")),
            (Route::Archive, label!("daily-tab-archive")),
        ]);
        let (route, now, has_server) = (pages.route(), clock.get(), server.0.is_some());
        if route == Route::Daily && session.own().daily.is_some() {
            frame.footer = Some((String::new(), label!("daily-free-play")));
        }
        let wants_free_play = pages.show(frame, |ui, navigator| {
            let Some(attempts) = &dailies.attempts else { return };
            let Ok(today) = Daily::at(now) else {
                return widgets::note(ui, &t!("daily-clock-too-early"));
            };
            if identity.is_name_unsent() && has_server && route != Route::Archive {
                let failed = outbox.error.as_ref().map(|cause| t!("daily-rename-failed", cause));
                widgets::status_note(
                    ui,
                    &failed.unwrap_or_else(|| t!("daily-rename-sending")),
                    outbox.error.is_some(),
                );
            }
            let (day, commands) = (selected.0.min(today), commands.reborrow());
            let mut page = DayView {
                day,
                today,
                now,
                attempts,
                identity,
                has_server,
                navigator,
                commands,
                outbox,
            };
            body(ui, &mut page);
            selected.0 = page.day;
        });
        if wants_free_play {
            commands.write_message(ResumeFreeGame);
        }
    }
}

impl DayView<'_> {
    /// The day's number and date, between buttons for the day before and the day after.
    pub fn day_stepper(&mut self, ui: &mut Ui) {
        let (row, day) = (widgets::row(ui), self.day);
        let (top, bottom) = row.shrink2(vec2(TOUCH, 0.0)).split_top_bottom_at_fraction(0.6);
        widgets::line(
            ui,
            top,
            CENTER,
            &t!("daily-title", number = day.number()),
            theme::title(23.0),
        );
        widgets::line(ui, bottom, CENTER, &date::long(day.date()), theme::small(12.5).muted());
        let later = day.offset(1).filter(|&later| later <= self.today);
        let steps =
            [(label!("daily-day-before"), day.offset(-1)), (label!("daily-day-after"), later)];
        self.day = widgets::stepper(ui, row, steps).unwrap_or(day);
    }

    /// The offer to post a finished attempt, or how the posting stands.
    pub fn posting(&mut self, ui: &mut Ui, attempt: &Attempt) {
        if let Some((status, is_error)) = self.outbox.posting_status(&attempt.posting) {
            widgets::status_note(ui, &status, is_error);
        }
        let is_under_way = matches!(attempt.posting, Posting::Queued | Posting::Posted);
        if is_under_way || !self.has_server || self.now >= attempt.daily.closes() {
            return;
        }
        let [rename, post] = halves(widgets::captioned_row(
            ui,
            &t!("daily-post-offer", name = self.identity.name.to_string()),
        ));
        if widgets::button(ui, rename, label!("daily-rename")) {
            self.navigator.open(Route::Rename);
        }
        if widgets::primary_button(ui, post, label!("daily-post")) {
            self.commands.write_message(OutboxCommand::Post(attempt.daily));
            self.navigator.open(Route::Leaderboard);
        }
    }
}

pub fn ending_name(ending: Ending) -> String {
    match ending {
        Ending::Win => t!("result-won"),
        Ending::Draw => t!("result-drawn"),
        Ending::Loss => t!("result-lost"),
    }
}
