//! The real server under load, on loopback and on a database of its own. It is run on PostgreSQL
//! too if `TABLUT_TEST_POSTGRES` is set, as `./build.sh bench server` does.

#[path = "../tests/support/mod.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod support;

use std::{
    sync::atomic::{AtomicU32, Ordering},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;
use support::{Kind, NO_LIMITS, Process, Scratch, entry};
use tafl_daily::Daily;
use tafl_engine::Level;

const ENTRIES: u32 = 1_000_000;
const PLIES: usize = 50;
const GAMES: usize = 16;
const POSTING_TIME: Duration = Duration::from_secs(5);
const READING_TIME: Duration = Duration::from_secs(15);
const POSTERS: usize = 8;
const READERS: usize = 2;

static PLAYERS: AtomicU32 = AtomicU32::new(1);

fn main() {
    let daily = Daily::at(chrono::Utc::now()).expect("the first Daily has been");
    let is_long = |game: &Value| game["moves"].as_array().is_some_and(|moves| moves.len() == PLIES);
    let games: Vec<_> = (0..)
        .map(|seed| entry(daily, Level::Medium, seed, PLIES))
        .filter(is_long)
        .take(GAMES)
        .collect();
    println!(
        "| Database | Entries | Games verified a second | Reads | Median | 99th percentile | Peak memory |"
    );
    println!("|---|---|---|---|---|---|---|");
    let postgres = std::env::var_os("TABLUT_TEST_POSTGRES").map(|_| Kind::Postgres);
    for kind in [Kind::Sqlite].into_iter().chain(postgres) {
        let scratch = Scratch::new(kind);
        let server = Process::start(&scratch, &NO_LIMITS);
        // The nearly empty database is the baseline for the full one.
        for filler in [0, ENTRIES] {
            if filler > 0 {
                scratch.fill(daily, filler);
            }
            let post = || {
                let player = PLAYERS.fetch_add(1, Ordering::Relaxed);
                assert_eq!(
                    server.client.post(daily, player, &games[player as usize % GAMES]).0,
                    201
                );
            };
            let rate =
                repeat(POSTERS, POSTING_TIME, post).len() as f64 / POSTING_TIME.as_secs_f64();
            let poster = PLAYERS.load(Ordering::Relaxed) - 1;
            let read = || assert!(server.client.board(daily, poster)["you"]["rank"].is_u64());
            let times = thread::scope(|scope| {
                scope.spawn(|| five_a_second(READING_TIME, post));
                repeat(READERS, READING_TIME, read)
            });
            let [median, worst] =
                [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1e3);
            let (entries, memory) =
                (&server.client.board(daily, 0)["players"], server.peak_memory());
            println!(
                "| {kind:?} | {entries} | {rate:.0} | {} | {median:.1} ms | {worst:.1} ms | {memory} |",
                times.len()
            );
        }
    }
}

/// How long each call that ended in time took, shortest first.
fn repeat(threads: usize, time: Duration, call: impl Fn() + Sync) -> Vec<Duration> {
    let started = Instant::now();
    let timed = || {
        let asked = Instant::now();
        call();
        (started.elapsed() < time).then(|| asked.elapsed())
    };
    let mut times: Vec<_> = thread::scope(|scope| {
        let callers: Vec<_> = (0..threads)
            .map(|_| scope.spawn(|| std::iter::from_fn(timed).collect::<Vec<_>>()))
            .collect();
        callers.into_iter().flat_map(|caller| caller.join().expect("every call succeeds")).collect()
    });
    times.sort();
    times
}

fn five_a_second(time: Duration, call: impl Fn()) {
    let started = Instant::now();
    for due in (0..).map(|count| Duration::from_millis(200 * count)).take_while(|&due| due < time) {
        thread::sleep(due.saturating_sub(started.elapsed()));
        call();
    }
}
