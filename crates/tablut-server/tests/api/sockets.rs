//! Online games over WebSockets, and across processes.

use serde_json::{Value, json};

use crate::{
    Kind, Server,
    players::{MOVES, id_of, minutes, wait_until},
    support::{NO_LIMITS, Process, Scratch},
};

pub fn a_socket_sends_the_events_from_a_number_on_and_then_each_new_one(kind: Kind) {
    let server = Server::start(kind, &[]);
    let id = server.client.game_after(2, &Value::Null);
    let mut watcher = server.client.socket(&id, "?from=3").unwrap();
    let mut next = || {
        let message = watcher.next().unwrap();
        format!("{} {} {}", message["number"], message["type"], message["move"]).replace('"', "")
    };
    assert_eq!([next(), next(), next()], ["3 move e3-a3", "4 move d1-d2", "4 game null"]);
    server.client.sit(&id, 1).play(3);
    assert_eq!(
        [next(), next(), next()],
        ["5 connected null", "6 move e4-b4", "7 disconnected null"]
    );
    watcher.play(4);
    assert_eq!(watcher.next().unwrap()["problem"]["code"], "no-token");
    watcher.send(&json!({ "type": "ping" }));
    assert_eq!(watcher.next().unwrap(), json!({ "type": "pong", "number": 7 }));
}

pub fn a_visitor_who_takes_the_seat_is_counted_and_one_who_leaves_can_be_claimed_against(
    kind: Kind,
) {
    let server = Server::start(kind, &[]);
    let client = &server.client;
    let id = id_of(client.offer(1, &minutes(10)));
    let mut visitor = client.socket(&id, "").unwrap();
    visitor.send(&json!({ "type": "hello", "token": crate::support::token(2) }));
    client.join(&id, 2);
    visitor.until(|message| message["game"]["attackers"]["connected"] == true);
    (1..=3).for_each(|ply| assert_eq!(client.play(&id, ply).0, 200));
    server.pass_game_time(50);
    assert_eq!(client.act(&id, 1, "claim").0, 409);
    drop(visitor);
    client.game_when(&id, |game| game["attackers"]["connected"] == false);
    server.pass_game_time(40);
    assert_eq!(client.act(&id, 1, "claim").1["reason"], "abandonment");
}

#[test]
fn sockets_are_limited_in_number_size_and_rate() {
    for (flag, status) in [("--sockets", 503), ("--sockets-per-address", 429)] {
        let server = Server::start(Kind::Sqlite, &[&NO_LIMITS[..], &[flag, "2"]].concat());
        let id = server.client.game_after(0, &Value::Null);
        let open = || server.client.socket(&id, "");
        let (mut large, mut hasty) = (open().unwrap(), open().unwrap());
        assert_eq!(open().err(), Some(status));
        large.next();
        large.send(&json!({ "type": "ping", "padding": "x".repeat(1024) }));
        assert_eq!(large.next(), None);
        let mut answer = || {
            hasty.send(&json!({ "type": "ping" }));
            hasty.next()
        };
        let answers = std::iter::from_fn(&mut answer);
        assert!(answers.take(10_000).any(|it| it["problem"]["code"] == "rate-limited"));
        wait_until("room for a socket", || open().ok());
    }
}

#[test]
fn a_player_can_connect_and_move_after_others_at_the_address_have_used_up_its_reads() {
    let server = Server::start(Kind::Sqlite, &["--reads-per-minute", "1"]);
    let id = server.client.game_after(2, &Value::Null);
    server.client.get("lobby", 3);
    assert_eq!(server.client.game(&id)["code"], "rate-limited");
    server.client.sit(&id, 1);
    assert_eq!(server.client.play(&id, 3).0, 200);
}

#[test]
fn a_reader_that_takes_nothing_holds_up_no_player_and_is_dropped() {
    let server = Server::start(
        Kind::Sqlite,
        &[&NO_LIMITS[..], &["--sockets", "2", "--stall-ms", "200"]].concat(),
    );
    let id = server.client.game_after(2, &Value::Null);
    // More than the system's buffers hold.
    server.scratch.execute(format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 5 UNION ALL SELECT n + 1 FROM numbers WHERE n < 4000)
         INSERT INTO events SELECT '{id}', n, json_object('type', 'refused', 'number', n,
            'problem', json_object('code', '', 'message', hex(zeroblob(4000)))) FROM numbers;
         UPDATE games SET number = 4000, state = json_set(state, '$.number', 4000)"
    ));
    let _slow = server.client.socket(&id, "?from=1").unwrap();
    let mut player = server.client.sit(&id, 1);
    player.play(3);
    player.until(|message| message["move"] == MOVES[2]);
    wait_until("room for a socket", || server.client.socket(&id, "").ok());
    server.client.play(&id, 4);
    player.until(|message| message["move"] == MOVES[3]);
}

pub fn a_game_goes_on_after_a_kill_with_its_moves_and_its_time(kind: Kind) {
    let scratch = Scratch::new(kind);
    let first = Process::start(&scratch, &[]);
    let id =
        first.client.game_after(2, &json!({ "clock": { "initial_s": 600, "increment_s": 0 } }));
    let mut player = first.client.sit(&id, 1);
    player.play(3);
    player.until(|message| message["move"] == MOVES[2]);
    drop(first);
    // As if it had been down for an hour.
    scratch.execute(
        "UPDATE uptime SET seen_ms = seen_ms - 3600000, downtime_ms = downtime_ms - 3600000".into(),
    );
    let second = Process::start(&scratch, &[]);
    let game = second.client.play(&id, 4).1;
    assert_eq!(
        (&game["moves"], &game["defenders"]["connected"]),
        (&json!(MOVES[..4]), &json!(true))
    );
    scratch.execute("UPDATE instances SET seen_ms = seen_ms - 60000".into());
    second.client.game_when(&id, |game| game["defenders"]["connected"] == false);
}

/// SQLite has no notices, so there it shows that a lost notice is made up for.
pub fn two_instances_serve_one_game_with_a_player_on_each(kind: Kind) {
    let scratch = Scratch::new(kind);
    let servers = [(); 2].map(|()| Process::start(&scratch, &[]));
    let plies = if kind == Kind::Sqlite { 6 } else { 0 };
    let id = servers[0].client.game_after(plies, &minutes(10));
    let mut players = [servers[1].client.sit(&id, 2), servers[0].client.sit(&id, 1)];
    for ply in plies + 1..=7 {
        players[ply % 2].play(ply);
        let seen = players[1 - ply % 2].until(|message| message["ply"] == ply);
        assert_eq!(seen["move"], MOVES[ply - 1]);
    }
    for player in &mut players {
        player.until(|message| message["game"]["reason"] == "escape");
    }
}

#[test]
fn a_clock_of_one_second_runs_out() {
    let scratch = Scratch::new(Kind::Sqlite);
    let server = Process::start(&scratch, &[]);
    let id = server.client.game_after(2, &json!({ "clock": { "initial_s": 1, "increment_s": 0 } }));
    let ended = server.client.socket(&id, "").unwrap().until(|it| it["game"]["status"] == "ended");
    assert_eq!(
        (&ended["game"]["result"], &ended["game"]["reason"]),
        (&json!("attackers"), &json!("timeout"))
    );
}
