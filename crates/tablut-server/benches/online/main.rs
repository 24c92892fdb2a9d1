//! 5,000 games at once on the real server, beside a server that only commits and echoes. Both, their
//! database and the 10,000 clients share one machine.

mod echo;
#[path = "../../tests/support/mod.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod support;

use std::{env, process::Command, sync::Arc, thread, time::Duration};

use futures_util::{SinkExt, StreamExt};
use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};
use serde_json::{Value, json};
use support::{Kind, NO_LIMITS, Process, Scratch, token};
use tafl_rules::{Move, Position, Variant};
use tokio::{
    net::TcpStream,
    runtime::Runtime,
    task::JoinSet,
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, tungstenite};

const GAMES: usize = 5_000;
/// For each game, which makes 1,000 moves a second in all.
const PACE: Duration = Duration::from_secs(5);
const PACED_MOVES: u32 = 12;
/// First they move as fast as they can, which also brings the games to a usual length.
const SPRINT: Duration = Duration::from_secs(20);
const SPRINT_PLIES: usize = 40;
const HEARTBEAT: Duration = Duration::from_millis(2_500);
const LOST_AFTER: Duration = Duration::from_secs(30);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

struct Pair {
    id: String,
    sockets: [Socket; 2],
    plies: usize,
    delays: Vec<Duration>,
}

fn main() {
    if let Ok(place) = env::var(echo::DATABASE) {
        return Runtime::new().expect("a runtime").block_on(echo::serve(&place));
    }
    let files = rlimit::increase_nofile_limit(3 * GAMES as u64).expect("a limit");
    assert!(files >= 3 * GAMES as u64, "only {files} files may be open");
    println!(
        "| Database | Server | Games begun | Flat out | Paced | Lost | Median | 99th percentile | Peak memory |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    let postgres = env::var_os("TABLUT_TEST_POSTGRES").map(|_| Kind::Postgres);
    for kind in [Kind::Sqlite].into_iter().chain(postgres) {
        let scratch = Scratch::new(kind);
        let own = env::current_exe().expect("a path");
        let baseline = Process::spawn(Command::new(own).env(echo::DATABASE, &scratch.place));
        let ids = (0..GAMES).map(|game| game.to_string()).collect();
        println!("| {kind:?} | Commit and echo | | {}", measure(&baseline, ids, |_| None));
        drop(baseline);

        let scratch = Scratch::new(kind);
        let server = Process::start(&scratch, &NO_LIMITS);
        let stored = |id: &str| {
            let (_, game) = server.client.call("GET", &format!("games/{id}"), 0, &Value::Null);
            Some(game["moves"].as_array().map_or(0, Vec::len))
        };
        let started = Instant::now();
        let ids = begin_games(&server);
        let begun = rate(GAMES, started);
        println!("| {kind:?} | `tablut-server` | {begun:.0} | {}", measure(&server, ids, stored));
    }
}

fn begin_games(server: &Process) -> Vec<String> {
    let begin = |game: u32| {
        let clock = json!({ "initial_s": 900, "increment_s": 10 });
        let terms =
            json!({ "variant": "tablut", "side": "defenders", "clock": clock, "name": "Tester" });
        let (_, offer) = server.client.call("POST", "games", 2 * game, &terms);
        let id = offer["id"].as_str().expect("an offer").to_owned();
        let joined = server.client.call(
            "POST",
            &format!("games/{id}/join"),
            2 * game + 1,
            &json!({ "name": "Tester" }),
        );
        assert_eq!(joined.0, 200);
        id
    };
    let games: Vec<_> = (0..GAMES as u32).collect();
    thread::scope(|scope| {
        let parts = games
            .chunks(GAMES / 4)
            .map(|part| scope.spawn(|| Vec::from_iter(part.iter().copied().map(begin))));
        Vec::from_iter(parts)
            .into_iter()
            .flat_map(|part| part.join().expect("every game begins"))
            .collect()
    })
}

/// Random moves that do not end the game.
fn line() -> Arc<[Move]> {
    let (mut random, mut position) = (StdRng::seed_from_u64(1), Position::new(Variant::tablut()));
    while position.plies() < SPRINT_PLIES + PACED_MOVES as usize {
        let mv = position.legal_moves().choose(&mut random).expect("a move");
        position.play_unchecked(mv);
        if position.outcome().is_some() {
            position.undo();
        }
    }
    position.played_moves().collect()
}

/// `stored` gives the number of moves that the server has of a game, if it keeps games.
fn measure(server: &Process, ids: Vec<String>, stored: impl Fn(&str) -> Option<usize>) -> String {
    let (line, runtime) =
        (line(), tokio::runtime::Builder::new_current_thread().enable_all().build());
    let (pairs, flat_out, paced) = runtime.expect("a runtime").block_on(async {
        let mut pairs = Vec::new();
        for (first, part) in (0..).step_by(100).zip(ids.chunks(100)) {
            let url = &server.client.url;
            let opening =
                (first..).zip(part).map(|(game, id)| Pair::open(url.clone(), id.clone(), game));
            pairs.extend(JoinSet::from_iter(opening).join_all().await);
        }
        let started = Instant::now();
        let sprints = pairs.into_iter().map(|pair| pair.sprint(line.clone(), started + SPRINT));
        let pairs = JoinSet::from_iter(sprints).join_all().await;
        let flat_out = rate(pairs.iter().map(|pair| pair.plies).sum(), started);

        let started = Instant::now() + HEARTBEAT;
        let first = |game| started + PACE * game / GAMES as u32;
        let games = (0..).zip(pairs).map(|(game, pair)| pair.keep_pace(line.clone(), first(game)));
        let pairs = JoinSet::from_iter(games).join_all().await;
        let paced = rate(pairs.iter().map(|pair| pair.delays.len()).sum(), started);
        (pairs, flat_out, paced)
    });
    let mut delays: Vec<_> = pairs.iter().flat_map(|pair| &pair.delays).collect();
    delays.sort();
    let unstored =
        |pair: &Pair| stored(&pair.id).map_or(0, |plies| pair.plies.saturating_sub(plies));
    let lost =
        GAMES * PACED_MOVES as usize - delays.len() + pairs.iter().map(unstored).sum::<usize>();
    let [median, worst] =
        [50, 99].map(|percent| delays[delays.len() * percent / 100].as_secs_f64() * 1e3);
    format!(
        "{flat_out:.0} | {paced:.0} | {lost} | {median:.1} ms | {worst:.1} ms | {} |",
        server.peak_memory()
    )
}

fn rate(count: usize, since: Instant) -> f64 {
    count as f64 / since.elapsed().as_secs_f64()
}

impl Pair {
    async fn open(url: String, id: String, game: u32) -> Self {
        let open = async |player| {
            let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(2048);
            let url = tafl_online::api::socket_url(&url, &id);
            let connected =
                tokio_tungstenite::connect_async_with_config(url, Some(config), true).await;
            let (mut socket, _) = connected.expect("a socket");
            send(&mut socket, json!({ "type": "hello", "token": token(player) })).await;
            socket
        };
        let sockets = [open(2 * game).await, open(2 * game + 1).await];
        Self { id, sockets, plies: 0, delays: Vec::new() }
    }

    /// Returns when the move reached the opponent, if it did and was acknowledged too.
    async fn play(&mut self, line: &[Move]) -> Option<Instant> {
        let (ply, mover) = (self.plies + 1, self.plies % 2);
        send(
            &mut self.sockets[mover],
            json!({ "type": "move", "ply": ply, "move": line[ply - 1] }),
        )
        .await;
        let wanted = format!(r#""ply":{ply},"#);
        let mut arrived = None;
        for side in [1 - mover, mover] {
            loop {
                let message = timeout(LOST_AFTER, self.sockets[side].next()).await.ok()??.ok()?;
                if message
                    .to_text()
                    .is_ok_and(|it| it.contains(&wanted) && it.contains(r#""type":"move""#))
                {
                    break;
                }
            }
            arrived.get_or_insert_with(Instant::now);
        }
        self.plies = ply;
        arrived
    }

    async fn sprint(mut self, line: Arc<[Move]>, end: Instant) -> Self {
        while Instant::now() < end && self.plies < SPRINT_PLIES && self.play(&line).await.is_some()
        {
        }
        self
    }

    /// A delay counts from when the move was due. Between moves both players ping, as the game does.
    async fn keep_pace(mut self, line: Arc<[Move]>, first: Instant) -> Self {
        for due in (0..PACED_MOVES).map(|count| first + PACE * count) {
            sleep_until(due - HEARTBEAT).await;
            for socket in &mut self.sockets {
                send(socket, json!({ "type": "ping" })).await;
            }
            sleep_until(due).await;
            let Some(arrived) = self.play(&line).await else { break };
            self.delays.push(arrived - due);
        }
        self
    }
}

/// A failure shows as a lost move.
async fn send(socket: &mut Socket, message: Value) {
    _ = socket.send(tungstenite::Message::text(message.to_string())).await;
}
