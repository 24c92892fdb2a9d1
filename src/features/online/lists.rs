//! The lists that are asked for again and again: the player's games, the lobby and the ratings.

use std::{collections::BTreeMap, time::Duration};

use bevy::window::WindowFocused;
use ehttp::Method;
use serde::de::DeserializeOwned;
use tafl_online::{
    Millis,
    api::{GameView, Lobby, MyGames, RatingTable},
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
                    serde_json::from_str(&body).map_err(|it| it.to_string())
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
        let has_games =
            list.error.is_some() || list.answer.as_ref().is_none_or(|it| !it.current.is_empty());
        let period =
            if is_shown { Some(SHOWN_PERIOD) } else { has_games.then_some(BACKGROUND_PERIOD) };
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

/// Each game goes into the library once, so that one that is deleted there stays deleted.
fn save_ended(
    mut lists: ResMut<Lists>,
    mut identity: ResMut<PlayerIdentity>,
    mut saver: ResMut<Saver>,
) {
    for (secret, list) in &mut lists.mine {
        let ended =
            list.answer.as_mut().map(|it| std::mem::take(&mut it.ended)).unwrap_or_default();
        let Some(last) = ended.last() else { continue };
        for game in &ended {
            saver.save(None, &words::saved(game, game.moves.iter().copied()));
        }
        if !saver.has_failed()
            && last.ended_ms > identity.token(secret).and_then(|it| it.online_until_ms)
        {
            identity.update(&mut saver, |it| it.token_mut(secret).online_until_ms = last.ended_ms);
            list.asked = None;
        }
    }
}
