//! The Daily game, its leaderboard and its archive.

mod archive;
mod attempts;
mod leaderboard;
mod outbox;
mod pages;
mod plots;
mod profile;
mod standings;
mod today;

pub use attempts::Dailies;
use attempts::PlayDaily;
pub use outbox::Outbox;
use pages::SelectedDay;
pub use standings::Standings;
use tafl_daily::Daily;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        attempts::plugin,
        outbox::plugin,
        standings::plugin,
        pages::plugin,
        profile::plugin,
    ))
    .add_route(Route::Daily, today::draw)
    .add_route(Route::Leaderboard, leaderboard::draw)
    .add_route(Route::Archive, archive::draw)
    .add_shortcut('d', || t!("daily"), Callback::system(open))
    .add_place(Place {
        order: 30,
        route: Route::Daily,
        icon: Icon::Sun,
        label: || label!("daily-open"),
        callback: Callback::system(open),
    })
    .add_systems(Update, follow_clock.in_set(Step::Io))
    .add_tools(&[Route::Game], fill_slots)
    .add_tools(&[Route::Home], add_card);
}

/// Wakes the app when a page that shows the time left, or the day, would change.
fn follow_clock(screen: Res<State<Screen>>, clock: Res<WallClock>, mut redraw: ResMut<Redraw>) {
    let period = match screen.0 {
        Route::Daily => 60,
        Route::Home | Route::Leaderboard | Route::Archive => 24 * 60 * 60,
        _ => return,
    };
    let left = period - clock.get().timestamp().rem_euclid(period);
    redraw.request_after(std::time::Duration::from_secs(left.unsigned_abs()));
}

fn fill_slots(session: Res<Session>, mut slots: ResMut<Slots>) {
    if let Some(tag) = session.on_board().daily {
        let result = if tag.counted { label!("daily-your-result") } else { label!("daily") };
        let practise =
            SlotButton(label!("daily-practise"), Callback::message(PlayDaily(tag.daily)));
        slots.result_buttons = Some([practise, SlotButton(result, Callback::system(open_result))]);
        slots.is_matchup_fixed = true;
    }
}

fn add_card(dailies: Res<Dailies>, clock: Res<WallClock>, mut slots: ResMut<Slots>) {
    let (Some(attempts), Ok(today)) = (&dailies.attempts, Daily::at(clock.get())) else { return };
    let state = match attempts.score(today) {
        Some(score) => t!("home-daily-played", points = score.points()),
        None => t!("home-daily-waiting", side = today.side()),
    };
    slots.cards.push(Card {
        order: 10,
        title: label!("daily-title", number = today.number()),
        detail: sentences([state, t!("home-daily-streak", days = attempts.streak(today))]),
        picture: CardPicture::Icon(Icon::Sun),
        callback: Callback::system(open),
    });
}

/// A game that was begun before midnight is still the one to show.
fn open(
    session: Res<Session>,
    clock: Res<WallClock>,
    mut day: ResMut<SelectedDay>,
    mut navigator: ResMut<Navigator>,
) {
    let (now, saved) = (clock.get(), session.own());
    let under_way =
        saved.counted_daily().filter(|daily| saved.is_at_stake() && now < daily.closes());
    day.0 = under_way.or(Daily::at(now).ok()).unwrap_or(Daily::FIRST);
    navigator.open(Route::Daily);
}

fn open_result(
    session: Res<Session>,
    mut day: ResMut<SelectedDay>,
    mut navigator: ResMut<Navigator>,
) {
    day.0 = session.on_board().daily.map_or(day.0, |tag| tag.daily);
    navigator.open(Route::Daily);
}
