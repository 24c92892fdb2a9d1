//! What the player asks of the server outside a game. One call runs at a time, so a second tap starts nothing.

use ehttp::Method;
use tafl_daily::{Name, api::Profile};
use tafl_online::{
    Terms,
    api::{GameView, Introduction, NewGame, Transfer, TransferCode},
};

use super::{connections::Connections, lists::Lists};
use crate::shell::{ApiCall, ApiResponse, TokenReplaced, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OnlineCommand>()
        .init_resource::<Calls>()
        .add_systems(Update, (receive, send).chain().in_set(Step::Coach));
}

#[derive(Message, Clone)]
pub enum OnlineCommand {
    Offer(Terms),
    Pair(Terms),
    /// Puts the game with this id on the board.
    Open(String),
    Join(String),
    MakeCode,
    UseCode(String),
}

#[derive(Resource, Default)]
pub struct Calls {
    /// With the token that it was sent under, and the route from which it was asked.
    running: Option<(OnlineCommand, String, Route, ApiCall)>,
    /// A game that is to be opened after that call, and the route from which it was asked for.
    waiting: Option<(String, Route)>,
    /// The last code for another device.
    pub code: Option<String>,
}

impl Calls {
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }
}

fn json(body: &impl serde::Serialize) -> Option<String> {
    serde_json::to_string(body).ok()
}

fn send(
    mut commands: MessageReader<OnlineCommand>,
    (mut calls, mut connections, lists): (ResMut<Calls>, ResMut<Connections>, Res<Lists>),
    (mut identity, mut saver): (ResMut<PlayerIdentity>, ResMut<Saver>),
    (server, mut navigator, mut redraw): (Res<ServerUrl>, ResMut<Navigator>, ResMut<Redraw>),
) {
    let waiting = if calls.is_busy() { None } else { calls.waiting.take() };
    let waiting = waiting.filter(|(_, route)| *route == navigator.current());
    let waiting = waiting.map(|(id, _)| OnlineCommand::Open(id));
    let Some(command) = commands.read().last().cloned().or(waiting) else { return };
    // A game that has a socket needs no call.
    if let OnlineCommand::Open(id) = &command
        && connections.get(id).is_some()
    {
        return connections.show(id);
    }
    if calls.is_busy() {
        if let OnlineCommand::Open(id) = command {
            calls.waiting = Some((id, navigator.current()));
        }
        return;
    }
    let (mut token, name) = (identity.own().secret.clone(), identity.name.clone());
    let player = Introduction { name: name.clone(), bot: false };
    let (path, body) = match command.clone() {
        OnlineCommand::Offer(terms) => ("games".into(), json(&NewGame { terms, player })),
        OnlineCommand::Pair(terms) => ("pairings".into(), json(&NewGame { terms, player })),
        OnlineCommand::Join(id) => (format!("games/{id}/join"), json(&player)),
        OnlineCommand::MakeCode => ("transfers".into(), json(&Profile { name })),
        OnlineCommand::UseCode(code) => ("transfers/claim".into(), json(&TransferCode { code })),
        OnlineCommand::Open(id) => {
            let owner = lists.my_games().find(|(_, game)| game.id == id);
            token = owner.map_or(token, |(token, _)| token.to_owned());
            (format!("games/{id}"), None)
        }
    };
    // The token is stored before the server knows it, since it is the only way to the game.
    if !matches!(command, OnlineCommand::Open(_) | OnlineCommand::UseCode(_)) {
        // The deletion would take the new game with it.
        if identity.is_deletion_unsent() {
            return navigator.report_error(t!("online-deleting"));
        }
        identity.update(&mut saver, |it| it.go_online(&token));
    }
    let method = if body.is_some() { Method::POST } else { Method::GET };
    let call = ApiCall::start(&server, method, &path, Some(&token), body);
    calls.running = call.map(|call| (command, token, navigator.current(), call));
    navigator.clear_report();
    redraw.request();
}

fn receive(
    (mut calls, mut connections, mut lists): (ResMut<Calls>, ResMut<Connections>, ResMut<Lists>),
    (mut identity, mut saver, clock): (ResMut<PlayerIdentity>, ResMut<Saver>, Res<WallClock>),
    (mut navigator, mut redraw): (ResMut<Navigator>, ResMut<Redraw>),
    mut replacements: MessageWriter<TokenReplaced>,
) {
    let Some(response) = calls.running.as_mut().and_then(|(.., call)| call.poll(&mut redraw))
    else {
        return;
    };
    let Some((command, token, route, _)) = calls.running.take() else { return };
    lists.refresh();
    let body = match response {
        ApiResponse::Done(body) => body,
        ApiResponse::Refused(cause) => return navigator.report_error(t!("online-refused", cause)),
        ApiResponse::Failed(cause) => return navigator.report_error(t!("online-failed", cause)),
    };
    // The player may have gone elsewhere meanwhile.
    let is_awaited = navigator.current() == route;
    let read = match command {
        OnlineCommand::MakeCode => serde_json::from_str(&body).map(|TransferCode { code }| {
            calls.code = Some(code);
            if is_awaited {
                navigator.open(Route::TransferCode);
            }
        }),
        OnlineCommand::UseCode(_) => serde_json::from_str(&body).map(|Transfer { token, name }| {
            navigator.open(Route::Profile);
            navigator.report_success(t!("online-transferred", name));
            replacements.write(TokenReplaced(identity.own().secret.clone()));
            identity.update(&mut saver, |it| it.adopt(&token, Name::stored(name)));
        }),
        _ => serde_json::from_str(&body).map(|game: GameView| {
            let id = game.id.clone();
            connections.add(game, token, clock.millis());
            if is_awaited {
                connections.show(&id);
            }
        }),
    };
    if read.is_err() {
        navigator.report_error(t!("online-failed", cause = t!("leaderboard-bad-answer")));
    }
}
