//! What the tests and the load benchmark share: a client, a running server, and games to post.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::atomic::{AtomicBool, AtomicU64, Ordering},
    time::{SystemTime, UNIX_EPOCH},
};

use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tafl_daily::Daily;
use tafl_engine::{Budget, Engine, Level, Request};
use tafl_rules::Move;
use tempfile::TempDir;
use ureq::{Agent, http};

pub const BINARY: &str = env!("CARGO_BIN_EXE_tablut-server");
pub const NO_LIMITS: [&str; 4] =
    ["--reads-per-minute", "1000000", "--writes-per-minute", "1000000"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sqlite,
    Postgres,
}

/// An empty database.
pub struct Scratch {
    /// As `--database` takes it.
    pub place: String,
    pub folder: TempDir,
    kind: Kind,
}

impl Scratch {
    pub fn new(kind: Kind) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let folder = TempDir::new().expect("a temporary folder");
        let place = match kind {
            Kind::Sqlite => folder.path().join("a 100% odd?name.sqlite").display().to_string(),
            Kind::Postgres => {
                let server = std::env::var("TABLUT_TEST_POSTGRES")
                    .expect("./build.sh starts PostgreSQL and sets TABLUT_TEST_POSTGRES");
                let moment =
                    SystemTime::now().duration_since(UNIX_EPOCH).expect("a sound clock").as_nanos();
                let name = format!("test_{moment}_{}", MADE.fetch_add(1, Ordering::Relaxed));
                execute(&format!("{server}/postgres"), format!("CREATE DATABASE {name}"));
                format!("{server}/{name}")
            }
        };
        Self { place, folder, kind }
    }

    pub fn execute(&self, sql: String) {
        let escaped = self.place.replace('%', "%25").replace('?', "%3F");
        execute(
            &if self.kind == Kind::Sqlite {
                format!("sqlite://{escaped}")
            } else {
                self.place.clone()
            },
            sql,
        );
    }

    /// Made-up entries, written past the server, with scores from 0 to 179.
    pub fn fill(&self, daily: Daily, count: u32) {
        let (day, moves) = (daily.number(), ["e3-h3"; 50].join(" "));
        let insert = format!(
            "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
             INSERT INTO entries (day, player, id, name, score, result, moves, resigned, posted_ms)
             SELECT {day}, 'player-' || n, 'id-' || n, 'Filler ' || n, n % 180, 'loss', '{moves}', 1, n FROM numbers"
        );
        self.execute(match self.kind {
            Kind::Sqlite => insert,
            // Within one transaction, each update of a count would be slower than the one before.
            Kind::Postgres => format!(
                "ALTER TABLE entries DISABLE TRIGGER count_entries; {insert};
                 ALTER TABLE entries ENABLE TRIGGER count_entries; DELETE FROM spread;
                 INSERT INTO spread SELECT day, score, count(*) FROM entries WHERE hidden = 0 GROUP BY day, score;
                 ANALYZE"
            ),
        });
    }
}

fn execute(url: &str, sql: String) {
    sqlx::any::install_default_drivers();
    let work = async {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut AnyConnection::connect(url).await?).await
    };
    tokio::runtime::Runtime::new().expect("a runtime").block_on(work).expect("the statement runs");
}

/// The real program, on a free port.
pub struct Process {
    pub child: Child,
    pub client: Client,
}

impl Process {
    pub fn start(scratch: &Scratch, flags: &[&str]) -> Self {
        let mut command = Command::new(BINARY);
        command
            .args(["--database", &scratch.place, "--listen", "127.0.0.1:0", "--log", "error"])
            .args(flags);
        Self::spawn(&mut command)
    }

    pub fn spawn(command: &mut Command) -> Self {
        let (mut child, mut line) =
            (command.stdout(Stdio::piped()).spawn().expect("the server starts"), String::new());
        BufReader::new(child.stdout.take().expect("a pipe")).read_line(&mut line).expect("a line");
        let url =
            line.trim().strip_prefix("Listening on ").expect("the server says where it listens");
        Self { child, client: Client::new(url) }
    }

    #[allow(dead_code, reason = "only the benchmarks use it")]
    pub fn peak_memory(&self) -> String {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))
            .unwrap_or_default();
        let kilobytes = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok()
        });
        kilobytes
            .map_or("known on Linux only".into(), |kilobytes| format!("{} MB", kilobytes / 1000))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[derive(Clone)]
pub struct Client {
    pub url: String,
    agent: Agent,
}

pub fn token(player: u32) -> String {
    format!("token-{player:032}")
}

impl Client {
    pub fn new(url: &str) -> Self {
        let agent = Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { url: url.to_owned(), agent }
    }

    pub fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Result<http::Response<String>, ureq::Error> {
        let request = http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = if body.is_empty() {
            self.agent.run(request.body(())?)
        } else {
            self.agent.run(request.body(body)?)
        };
        let (parts, mut body) = response?.into_parts();
        Ok(http::Response::from_parts(parts, body.read_to_string()?))
    }

    /// The status and the JSON of a call to the API, or status 0 if there was no answer.
    pub fn call(&self, method: &str, route: &str, player: u32, body: &Value) -> (u16, Value) {
        let (bearer, body) = (
            format!("Bearer {}", token(player)),
            if body.is_null() { String::new() } else { body.to_string() },
        );
        let answer =
            self.send(method, &format!("api/v1/{route}"), &[("Authorization", &bearer)], &body);
        answer.map_or((0, Value::Null), |answer| {
            (answer.status().as_u16(), serde_json::from_str(answer.body()).unwrap_or_default())
        })
    }

    pub fn post(&self, daily: Daily, player: u32, entry: &Value) -> (u16, Value) {
        self.call("POST", &format!("dailies/{daily}/entries"), player, entry)
    }

    pub fn board(&self, daily: Daily, player: u32) -> Value {
        let (status, board) = self.call("GET", &format!("dailies/{daily}"), player, &Value::Null);
        assert_eq!(status, 200, "{board}");
        board
    }
}

/// A real game of a Daily, played by a level, which resigns if the game lasts `most_plies`.
pub fn entry(daily: Daily, level: Level, seed: u64, most_plies: usize) -> Value {
    let (mut position, mut engine, mut moves) =
        (Daily::start(), Engine::new(1, 1), Vec::<Move>::new());
    while position.outcome().is_none() && moves.len() < most_plies {
        let mut request = Request::new(position.clone(), level, seed);
        request.budget = Budget::Nodes(4_000);
        let own = || Some(engine.think(&request, &AtomicBool::new(false))?.best);
        moves.push(daily.reply(&position).or_else(own).expect("the game goes on"));
        position.play_unchecked(moves[moves.len() - 1]);
    }
    json!({ "generation": daily.generation(), "name": "Tester", "moves": moves, "resigned": position.outcome().is_none() })
}
