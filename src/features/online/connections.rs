//! A socket for the game on the board and for each of the player's fast games, and the session kept in step.

use std::time::Duration;

use ehttp::Method;
use tablut_session::OnlineGame;
use tafl_online::{
    Client, Millis, Output,
    api::{self, Action, GameView},
};

use super::{lists::Lists, words};
use crate::{
    platform::SocketTask,
    shell::{ApiCall, ApiResponse, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Connections>()
        .add_systems(Update, (receive, drop_deleted, follow).chain().in_set(Step::Input))
        .add_systems(Update, put_on_board.in_set(Step::TabSync))
        .add_systems(Update, take_move.in_set(Step::Sync))
        .add_systems(Update, send.in_set(Step::Io));
}

#[derive(Resource, Default)]
pub struct Connections {
    open: Vec<Connection>,
    /// The id of a game that is to be put on the board.
    wanted: Option<String>,
}

struct Connection {
    client: Client,
    socket: Option<SocketTask>,
    /// Asks whether the game still exists, which a socket that fails does not tell.
    check: Option<ApiCall>,
    /// The client's failures at the last such call.
    checked_at: u32,
}

/// After so many sockets in a row have failed, and again after as many more.
const FAILURES_PER_CHECK: u32 = 4;

impl Connections {
    pub fn clients(&self) -> impl Iterator<Item = &Client> {
        self.open.iter().map(|connection| &connection.client)
    }

    pub fn clients_mut(&mut self) -> impl Iterator<Item = &mut Client> {
        self.open.iter_mut().map(|connection| &mut connection.client)
    }

    pub fn get(&self, id: &str) -> Option<&Client> {
        self.clients().find(|client| client.game().id == id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Client> {
        self.clients_mut().find(|client| client.game().id == id)
    }

    pub fn on_board(&self, session: &Session) -> Option<&Client> {
        self.get(&session.online()?.id)
    }

    pub fn act(&mut self, session: &Session, action: Action) {
        if let Some(client) = session.online().and_then(|game| self.get_mut(&game.id)) {
            client.act(action);
        }
    }

    /// `game` is as the server showed it to `token`. A spectator who has become a player starts afresh.
    pub fn add(&mut self, game: GameView, token: String, now: Millis) {
        match self.get_mut(&game.id) {
            Some(client) if client.game().you.is_some() || game.you.is_none() => {
                client.update(game, now)
            }
            _ => {
                self.open.retain(|connection| connection.client.game().id != game.id);
                let client = Client::new(game, Some(token), now);
                self.open.push(Connection { client, socket: None, check: None, checked_at: 0 });
            }
        }
    }

    pub fn show(&mut self, id: &str) {
        self.wanted = Some(id.to_owned());
    }
}

fn for_session(client: &Client) -> (OnlineGame, Box<tablut_save::SavedGame>) {
    let GameView { id, you, status, .. } = client.game();
    let game = OnlineGame { id: id.clone(), you: *you, status: *status };
    (game, words::saved(client.game(), client.moves()).into())
}

fn receive(
    (mut connections, mut lists): (ResMut<Connections>, ResMut<Lists>),
    (mut navigator, mut redraw): (ResMut<Navigator>, ResMut<Redraw>),
) {
    for Connection { client, socket, .. } in &mut connections.open {
        let before = client.game().number;
        while let Some((event, at)) = socket.as_mut().and_then(SocketTask::poll) {
            client.receive(event, at);
        }
        // An action that came too late needs no word: the board shows what happened instead.
        let is_late = |code: &str| ["not-allowed", "game-over", "taken-back"].contains(&code);
        if let Some(problem) = client.take_refusal().filter(|problem| !is_late(&problem.code)) {
            navigator.report_error(t!(
                "online-refused",
                cause = errors::server(&problem.code, problem.message)
            ));
        }
        if client.game().number != before {
            redraw.request();
        }
        lists.take_in(client.game());
    }
}

fn drop_deleted(
    (mut connections, session, server): (ResMut<Connections>, Res<Session>, Res<ServerUrl>),
    (mut requests, mut notices, mut redraw): (ResMut<Requests>, ResMut<Notices>, ResMut<Redraw>),
) {
    connections.open.retain_mut(|Connection { client, check, checked_at, .. }| {
        let (id, failures) = (&client.game().id, client.failures());
        *checked_at = failures.min(*checked_at);
        if check.is_none() && failures >= *checked_at + FAILURES_PER_CHECK {
            *checked_at = failures;
            *check = ApiCall::start(&server, Method::GET, &format!("games/{id}"), None, None);
        }
        let Some(response) = check.as_mut().and_then(|call| call.poll(&mut redraw)) else {
            return true;
        };
        *check = None;
        let ApiResponse::Refused(cause) = response else { return true };
        if session.online().is_some_and(|game| game.id == *id) {
            notices.push_back(t!("online-refused", cause));
            requests.push(Request::LeaveActivity);
        }
        false
    });
}

/// Runs before the player's input is read, so that a move is judged in the latest position.
fn follow(
    (connections, session): (Res<Connections>, Res<Session>),
    mut requests: ResMut<Requests>,
    mut followed: Local<u32>,
) {
    let Some(client) = connections.on_board(&session) else { return };
    let is_new = std::mem::replace(&mut *followed, client.game().number) != client.game().number;
    let is_same = session.online().is_some_and(|game| game.you == client.game().you)
        && client.moves().eq(session.present().played_moves());
    if is_new || !is_same {
        let (game, saved) = for_session(client);
        requests.push(Request::FollowOnline(game, saved));
    } else if let Some(mv) =
        session.premove().filter(|&mv| session.is_players_move() && session.may_select(mv.from))
    {
        requests.push(Request::Move(mv));
    } else if session.premove().is_some()
        && session.is_players_move()
        && session.check_board().is_ok()
    {
        // Its piece has been taken.
        requests.push(Request::CancelPremove);
    }
}

fn put_on_board(
    (mut connections, session): (ResMut<Connections>, Res<Session>),
    (mut requests, mut navigator): (ResMut<Requests>, ResMut<Navigator>),
) {
    let Some(id) = connections.wanted.take() else { return };
    if session.online().is_some_and(|game| game.id == id)
        && navigator.board_screen() == Route::OnlineGame
    {
        navigator.show_board();
    } else if let Some((game, saved)) = connections.get(&id).map(for_session) {
        requests.push(Request::OpenOnline(game, saved));
    }
}

/// The session makes the player's move at once, and the client then sends it.
fn take_move(mut connections: ResMut<Connections>, session: Res<Session>, clock: Res<WallClock>) {
    let Some(client) = session.online().and_then(|game| connections.get_mut(&game.id)) else {
        return;
    };
    let played = Vec::from_iter(session.present().played_moves());
    if let Some((&mv, _)) =
        played.split_last().filter(|(_, earlier)| *earlier == client.game().moves)
    {
        client.play(mv, clock.millis());
    }
}

fn send(
    (mut connections, session): (ResMut<Connections>, Res<Session>),
    (server, clock, mut redraw): (Res<ServerUrl>, Res<WallClock>, ResMut<Redraw>),
) {
    let (Connections { open, wanted }, now) = (&mut *connections, clock.millis());
    open.retain(|Connection { client, .. }| {
        let game = client.game();
        let is_shown =
            session.online().map(|it| &it.id).into_iter().chain(&*wanted).any(|id| *id == game.id);
        let is_fast = game.you.is_some() && game.terms.is_fast() && !game.is_over();
        is_shown || is_fast || client.has_unsent()
    });
    for Connection { client, socket, .. } in open {
        for output in client.poll(now) {
            match output {
                Output::Send(text) => socket.iter().for_each(|socket| socket.send(text.clone())),
                Output::Connect => {
                    let url =
                        server.0.as_ref().map(|server| api::socket_url(server, &client.game().id));
                    *socket = url.map(|url| SocketTask::open(url, clock.clone()));
                }
            }
        }
        redraw
            .request_after(Duration::from_millis((client.next_poll() - now).max(0).unsigned_abs()));
    }
    if wanted.is_some() {
        redraw.request();
    }
}
