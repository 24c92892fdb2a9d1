//! The lists that are asked for again and again: the player's games, the lobby and the ratings.

use std::{collections::BTreeMap, time::Duration};

use bevy::window::WindowFocused;
use ehttp::Method;
use serde::de::DeserializeOwned;
use tablut_save::Identity;
use tafl_online::{
    Millis,
    api::{GameView, Lobby, MyGames, RatingTable},
    limits,
};

use super::words;
use crate::shell::{ApiCall, ApiResponse, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lists>()
        .add_systems(Update, (update, save_ended).chain().in_set(Step::Effects));
}

/// While a page shows the list, and while the player has games elsewhere.
const SHOWN_PERIOD: Millis = 4_000;
const BACKGROUND_PERIOD: Millis = 30_000;

#[derive(Resource, Default)]
pub struct Lists {
    /// For each token that has played online.
    mine: BTreeMap<String, Polled<MyGames>>,
    pub lobby: Polled<Lobby>,
    pub ratings: Polled<RatingTable>,
    /// The place in `Variant::all` of the game whose ratings are shown.
    pub rated_variant: usize,
}

#[derive(Default)]
pub struct Polled<T> {
    /// The last that came, even if a later call has failed.
    pub answer: Option<T>,
    pub error: Option<String>,
    call: Option<ApiCall>,
    /// `None` if it is due at once.
    asked: Option<Millis>,
    /// It is asked for even while no page shows it.
    is_watched: bool,
}

impl Lists {
    /// Each with its token. Those in which it is the player's turn come first.
    pub fn my_games(&self) -> impl Iterator<Item = (&str, &GameView)> {
        let games = self.mine.iter().flat_map(|(token, list)| {
            list.answer.iter().flat_map(|it| &it.current).map(|game| (token.as_str(), game))
        });
        let waiting = games.clone().filter(|(_, game)| game.is_your_turn());
        waiting.chain(games.filter(|(_, game)| !game.is_your_turn()))
    }

    /// Those under which a turn may come.
    pub fn watched_tokens(&self) -> Vec<String> {
        self.mine
            .iter()
            .filter(|(_, list)| list.is_watched)
            .map(|(token, _)| token.clone())
            .collect()
    }

    pub fn refresh(&mut self) {
        self.mine.values_mut().for_each(|list| list.asked = None);
        (self.lobby.asked, self.ratings.asked) = (None, None);
    }

    /// Takes a later state of one of the player's games from its socket.
    pub fn take_in(&mut self, game: &GameView) {
        for list in self.mine.values_mut() {
            let Some(current) = list.answer.as_mut().map(|it| &mut it.current) else { continue };
            let is_older = |known: &&mut GameView| {
                (&known.id, known.you.is_some()) == (&game.id, game.you.is_some())
                    && known.number < game.number
            };
            if let Some(known) = current.iter_mut().find(is_older) {
                known.clone_from(game);
                // The answer then has it for the library.
                list.asked.take_if(|_| game.is_over());
                current.retain(|game| !game.is_over());
            }
        }
    }
}

struct Poller<'a> {
    server: &'a ServerUrl,
    now: Millis,
    redraw: &'a mut Redraw,
}

impl Poller<'_> {
    /// With no period it asks only when it is due at once.
    fn poll<T: DeserializeOwned>(
        &mut self,
        list: &mut Polled<T>,
        path: &str,
        token: &str,
        period: Option<Millis>,
    ) {
        if let Some(call) = &mut list.call {
            let read = match call.poll(self.redraw) {
                None => return,
                Some(ApiResponse::Done(body)) => {
                    serde_json::from_str(&body).map_err(|_| t!("leaderboard-bad-answer"))
                }
                Some(ApiResponse::Refused(cause) | ApiResponse::Failed(cause)) => Err(cause),
            };
            (list.error, list.call) = (read.map(|answer| list.answer = Some(answer)).err(), None);
            return;
        }
        match (list.asked.map(|asked| (self.now - asked).abs()), period) {
            (Some(_), None) => {}
            (Some(age), Some(period)) if age < period => {
                self.redraw.request_after(Duration::from_millis((period - age).unsigned_abs()));
            }
            _ => {
                list.call = ApiCall::start(self.server, Method::GET, path, Some(token), None);
                list.asked = list.call.as_ref().map(|_| self.now);
            }
        }
    }
}

fn update(
    (mut lists, identity): (ResMut<Lists>, Res<PlayerIdentity>),
    (screen, mut focus): (Res<State<Screen>>, MessageReader<WindowFocused>),
    (server, clock, mut redraw): (Res<ServerUrl>, Res<WallClock>, ResMut<Redraw>),
) {
    let is_shown = screen.0.place() == Route::Online.place();
    if focus.read().any(|window| window.focused) || (screen.is_changed() && is_shown) {
        lists.refresh();
    }
    let mut poller = Poller { server: &server, now: clock.millis(), redraw: &mut redraw };
    lists
        .mine
        .retain(|secret, _| identity.token(secret).is_some_and(|it| it.online_until_ms.is_some()));
    for token in identity.tokens() {
        let Some(until) = token.online_until_ms else { continue };
        let list = lists.mine.entry(token.secret.clone()).or_default();
        // For a day after a game, a rematch may begin.
        list.is_watched = list.error.is_some()
            || list.answer.as_ref().is_none_or(|it| !it.current.is_empty())
            || poller.now - until < limits::AFTER_END;
        let period = if is_shown {
            Some(SHOWN_PERIOD)
        } else {
            list.is_watched.then_some(BACKGROUND_PERIOD)
        };
        poller.poll(list, &format!("me/games?ended_after={until}"), &token.secret, period);
    }
    let (own, variant) =
        (&identity.own().secret, tafl_rules::Variant::all()[lists.rated_variant].id());
    match screen.0 {
        Route::Online | Route::Watch => {
            poller.poll(&mut lists.lobby, "lobby", own, Some(SHOWN_PERIOD))
        }
        Route::Ratings => {
            poller.poll(
                &mut lists.ratings,
                &format!("ratings/{variant}"),
                own,
                Some(BACKGROUND_PERIOD),
            );
        }
        _ => {}
    }
}

/// Each game goes into the library once, so that one that is deleted there stays deleted. The
/// store is asked how far that has come, since another window may be ahead.
fn save_ended(
    mut lists: ResMut<Lists>,
    (mut identity, mut saver): (ResMut<PlayerIdentity>, ResMut<Saver>),
    (mut reading, mut redraw): (Local<ReadTask<Option<Identity>>>, ResMut<Redraw>),
) {
    let has_ended =
        lists.mine.values().flat_map(|list| &list.answer).any(|it| !it.ended.is_empty());
    if has_ended && !reading.is_pending() {
        reading.start(&saver, |store| async move { Identity::find(&store).await });
    }
    let Some(stored) = reading.poll(&mut redraw).map(Result::unwrap_or_default) else { return };
    for (secret, list) in &mut lists.mine {
        let ended =
            list.answer.as_mut().map(|it| std::mem::take(&mut it.ended)).unwrap_or_default();
        let Some(last) = ended.last() else { continue };
        let until = |identity: &Identity| identity.token(secret)?.online_until_ms;
        let saved_until = until(&identity).max(stored.as_ref().and_then(until));
        for game in ended.iter().filter(|game| game.ended_ms > saved_until) {
            saver.save(None, &words::saved(game, game.moves.iter().copied()));
        }
        if !saver.has_failed() && last.ended_ms > until(&identity) {
            identity.update(&mut saver, |it| {
                it.token_mut(secret).online_until_ms = last.ended_ms.max(saved_until);
                ended.iter().for_each(|game| _ = it.unsent_moves.remove(&game.id));
            });
            list.asked = None;
        }
    }
}
