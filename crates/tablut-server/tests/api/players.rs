//! What the tests of online games share: two players, their sockets, and the passing of time.

use std::{
    net::TcpStream,
    thread,
    time::{Duration, Instant},
};

use chrono::TimeDelta;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, stream::MaybeTlsStream};

use crate::{
    Server,
    support::{Client, token},
};

/// Player 1 has the king's side, moves first, and escapes with the last.
pub const MOVES: [&str; 7] = ["e3-a3", "d1-d2", "e4-b4", "d2-d1", "e5-e3", "d1-d2", "e3-i3"];
const PATIENCE: Duration = Duration::from_secs(60);

pub fn minutes(minutes: u32) -> Value {
    json!({ "clock": { "initial_s": 60 * minutes, "increment_s": 0 } })
}

pub fn terms(player: u32, changes: &Value) -> Value {
    let mut terms = json!({ "variant": "tablut", "side": "defenders", "clock": null, "name": format!("Player {player}") });
    terms.as_object_mut().unwrap().extend(changes.as_object().cloned().unwrap_or_default());
    terms
}

pub fn id_of((status, game): (u16, Value)) -> String {
    game["id"].as_str().unwrap_or_else(|| panic!("{status}: {game}")).to_owned()
}

pub fn wait_until<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

impl Client {
    pub fn offer(&self, player: u32, changes: &Value) -> (u16, Value) {
        self.call("POST", "games", player, &terms(player, changes))
    }

    pub fn join(&self, id: &str, player: u32) -> (u16, Value) {
        self.call(
            "POST",
            &format!("games/{id}/join"),
            player,
            &json!({ "name": format!("Player {player}") }),
        )
    }

    /// A game of players 1 and 2, after so many plies.
    pub fn game_after(&self, plies: usize, changes: &Value) -> String {
        let id = id_of(self.offer(1, changes));
        assert_eq!(self.join(&id, 2).0, 200);
        (1..=plies).for_each(|ply| assert_eq!(self.play(&id, ply).0, 200));
        id
    }

    pub fn play(&self, id: &str, ply: usize) -> (u16, Value) {
        let body = json!({ "ply": ply, "move": MOVES[ply - 1] });
        self.call("POST", &format!("games/{id}/moves"), 2 - ply as u32 % 2, &body)
    }

    pub fn act(&self, id: &str, player: u32, action: &str) -> (u16, Value) {
        self.call("POST", &format!("games/{id}/actions"), player, &json!({ "action": action }))
    }

    pub fn get(&self, route: &str, player: u32) -> Value {
        let (status, answer) = self.call("GET", route, player, &Value::Null);
        assert_eq!(status, 200, "{answer}");
        answer
    }

    /// With no token.
    pub fn game(&self, id: &str) -> Value {
        let answer = self.send("GET", &format!("api/v1/games/{id}"), &[], "").unwrap();
        serde_json::from_str(answer.body()).unwrap()
    }

    pub fn game_when(&self, id: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        wait_until("a state of the game", || Some(self.game(id)).filter(&wanted))
    }

    /// The error is the status of the refusal.
    pub fn socket(&self, id: &str, query: &str) -> Result<Socket, u16> {
        match tungstenite::connect(tafl_online::api::socket_url(&self.url, id) + query) {
            Ok((socket, _)) => {
                if let MaybeTlsStream::Plain(stream) = socket.get_ref() {
                    stream.set_read_timeout(Some(PATIENCE)).unwrap();
                }
                Ok(Socket(socket))
            }
            Err(tungstenite::Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// Returns once the game counts the player as connected.
    pub fn sit(&self, id: &str, player: u32) -> Socket {
        let mut socket = self.socket(id, "").unwrap();
        socket.send(&json!({ "type": "hello", "token": token(player) }));
        socket.until(|message| {
            let game = &message["game"];
            game["you"].as_str().is_some_and(|side| game[side]["connected"] == true)
        });
        socket
    }
}

pub struct Socket(pub WebSocket<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub fn send(&mut self, message: &Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    pub fn play(&mut self, ply: usize) {
        self.send(&json!({ "type": "move", "ply": ply, "move": MOVES[ply - 1] }));
    }

    /// `None` once it is closed.
    pub fn next(&mut self) -> Option<Value> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) => return serde_json::from_str(&text).ok(),
                Err(tungstenite::Error::Io(error))
                    if error.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("the socket is open and silent")
                }
                Ok(_) => {}
                Err(_) => return None,
            }
        }
    }

    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::from_fn(|| self.next()).find(wanted).expect("the socket stays open")
    }
}

impl Server {
    /// A jump of the wall clock would count as downtime.
    pub fn pass_game_time(&self, seconds: u32) {
        self.scratch.execute(format!("UPDATE uptime SET downtime_ms = downtime_ms - {seconds}000"));
        *self.now.lock().unwrap() += TimeDelta::seconds(1);
    }
}
