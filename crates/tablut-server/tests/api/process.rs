//! The real program, by the real clock.

use std::{
    process::Command,
    sync::{Barrier, mpsc},
    thread,
};

use serde_json::json;
use tafl_daily::Daily;
use tafl_engine::Level;

use crate::{
    Kind, column,
    support::{BINARY, NO_LIMITS, Process, Scratch, entry},
};

pub fn today() -> Daily {
    Daily::at(chrono::Utc::now()).unwrap()
}

pub fn command(place: &str, arguments: &[&str]) -> Result<(), String> {
    let output = Command::new(BINARY).args(arguments).args(["--database", place]).output().unwrap();
    output.status.success().then_some(()).ok_or(String::from_utf8(output.stderr).unwrap())
}

pub fn no_acknowledged_entry_is_lost_to_a_kill(kind: Kind) {
    let (scratch, daily) = (Scratch::new(kind), today());
    let (mut server, game) =
        (Process::start(&scratch, &NO_LIMITS), entry(daily, Level::Easy, 0, 2));
    let (sender, acknowledged) = mpsc::channel();
    for first in 0..4 {
        let (client, game, sender) = (server.client.clone(), game.clone(), sender.clone());
        let taken = (first..)
            .step_by(4)
            .take_while(move |&player| client.post(daily, player, &game).0 == 201);
        thread::spawn(move || taken.for_each(|player| sender.send(player).unwrap()));
    }
    drop(sender);
    let mut players: Vec<_> = acknowledged.iter().take(40).collect();
    server.child.kill().unwrap();
    players.extend(acknowledged);

    let server = Process::start(&scratch, &NO_LIMITS);
    assert!(
        players.len() >= 40
            && players.iter().all(|&player| server.client.board(daily, player)["you"].is_object())
    );
}

pub fn racing_duplicates_make_one_entry_across_two_instances(kind: Kind) {
    let (scratch, daily) = (Scratch::new(kind), today());
    let servers = [(); 2].map(|()| Process::start(&scratch, &NO_LIMITS));
    let (games, together) =
        ([0, 1].map(|seed| entry(daily, Level::Medium, seed, 12)), Barrier::new(8));
    for player in 0..5 {
        let post = |racer: usize| {
            together.wait();
            servers[racer % 2].client.post(daily, player, &games[racer / 4]).0
        };
        let mut statuses: Vec<_> = thread::scope(|scope| {
            let racers: Vec<_> = (0..8).map(|racer| scope.spawn(move || post(racer))).collect();
            racers.into_iter().map(|racer| racer.join().unwrap()).collect()
        });
        statuses.sort();
        assert_eq!(statuses, [200, 200, 200, 201, 409, 409, 409, 409]);
    }
    let board = servers[1].client.board(daily, 0);
    assert_eq!((board["top"].as_array().unwrap().len(), &board["players"]), (5, &json!(5)));
}

pub fn the_operator_hides_and_shows_an_entry(kind: Kind) {
    let (scratch, daily) = (Scratch::new(kind), today());
    let server = Process::start(&scratch, &[]);
    let [rude, other] = [1, 2].map(|player| {
        server.client.post(daily, player, &entry(daily, Level::Easy, 0, 0)).1["id"].clone()
    });
    (0..2).for_each(|_| command(&scratch.place, &["hide", rude.as_str().unwrap()]).unwrap());
    let board = server.client.board(daily, 1);
    assert_eq!(
        json!([column(&board, "id"), board["players"], board["you"]["hidden"]]),
        json!([[other], 1, true])
    );
    command(&scratch.place, &["show", rude.as_str().unwrap()]).unwrap();
    assert_eq!(server.client.board(daily, 1)["players"], 2);
    assert!(
        command(&scratch.place, &["hide", "nobody"])
            .unwrap_err()
            .contains("no entry has the id nobody")
    );
}

pub fn a_database_from_a_newer_version_is_refused(kind: Kind) {
    let scratch = Scratch::new(kind);
    drop(Process::start(&scratch, &[]));
    scratch.execute("UPDATE _sqlx_migrations SET version = 99 WHERE version = 2".into());
    assert!(
        command(&scratch.place, &["hide", "x"])
            .unwrap_err()
            .contains("it comes from a newer version")
    );
}

#[test]
fn a_backup_of_a_running_server_can_be_served() {
    let (scratch, copy, daily) = (Scratch::new(Kind::Sqlite), Scratch::new(Kind::Sqlite), today());
    let server = Process::start(&scratch, &[]);
    server.client.post(daily, 1, &entry(daily, Level::Easy, 0, 0));
    command(&scratch.place, &["backup", &copy.place]).unwrap();
    assert!(
        command(&scratch.place, &["backup", &copy.place]).unwrap_err().contains("already exists")
    );
    assert_eq!(Process::start(&copy, &[]).client.board(daily, 1)["you"]["rank"], 1);
}

/// A database as the release left it, with one entry on the first day.
pub fn of_version_1(kind: Kind) -> Scratch {
    let scratch = Scratch::new(kind);
    match kind {
        Kind::Sqlite => {
            std::fs::write(&scratch.place, include_bytes!("../fixtures/v1.sqlite")).unwrap()
        }
        Kind::Postgres => scratch.execute(include_str!("../fixtures/v1-postgres.sql").into()),
    }
    scratch
}

pub fn a_database_of_version_1_opens_whole(kind: Kind) {
    let scratch = &of_version_1(kind);
    let board = Process::start(scratch, &[]).client.board(Daily::FIRST, 1);
    let expected = json!([1, "Čuđi", 0, ["e3-h3"], true]);
    assert_eq!(
        json!([
            board["players"],
            board["you"]["name"],
            board["you"]["score"],
            board["you"]["moves"],
            board["you"]["resigned"]
        ]),
        expected
    );
}

#[test]
fn a_file_that_is_no_database_is_refused_and_left_alone() {
    let scratch = Scratch::new(Kind::Sqlite);
    std::fs::write(&scratch.place, "a letter, and not a database at all").unwrap();
    assert!(command(&scratch.place, &[]).unwrap_err().contains("not a database"));
    assert_eq!(
        std::fs::read_to_string(&scratch.place).unwrap(),
        "a letter, and not a database at all"
    );
}

#[cfg(unix)]
#[test]
fn a_request_that_has_begun_is_answered_before_the_server_stops() {
    use std::{
        io::{Read, Write},
        net::TcpStream,
    };
    let scratch = Scratch::new(Kind::Sqlite);
    let mut server = Process::start(&scratch, &[]);
    let address = server.client.url.trim_start_matches("http://").trim_end_matches('/');
    let (mut stream, body, token) =
        (TcpStream::connect(address).unwrap(), r#"{"name":"Late"}"#, crate::support::token(1));
    write!(stream, "PUT /api/v1/me HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {token}\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", server.child.id())])
            .status()
            .unwrap()
            .success()
    );
    while TcpStream::connect(address).is_ok() {
        thread::sleep(std::time::Duration::from_millis(5));
    }
    stream.write_all(body.as_bytes()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(
        answer.starts_with("HTTP/1.1 204") && server.child.wait().unwrap().success(),
        "{answer}"
    );
}
