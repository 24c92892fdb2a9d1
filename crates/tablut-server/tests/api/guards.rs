use std::{
    io::{Read, Write},
    net::TcpStream,
    sync::Barrier,
    thread,
};

use serde_json::Value;
use tafl_engine::Level;

use crate::{
    DAY, Kind, Server, refusal,
    support::{NO_LIMITS, entry, token},
};

const BOARD: &str = "api/v1/dailies/2026-12-01";

fn statuses(server: &Server, forwarded: &[&str]) -> Vec<u16> {
    let ask = |hops| server.client.send("GET", BOARD, &[("X-Forwarded-For", hops)], "").unwrap();
    forwarded.iter().map(|&hops| ask(hops).status().as_u16()).collect()
}

#[test]
fn the_rate_is_limited_for_each_address_and_a_forwarding_header_is_not_believed() {
    let server =
        Server::start(Kind::Sqlite, &["--reads-per-minute", "2", "--writes-per-minute", "1"]);
    assert_eq!(statuses(&server, &["192.0.2.1", "192.0.2.2", "192.0.2.3"]), [200, 200, 429]);
    assert!(
        server.client.send("GET", BOARD, &[], "").unwrap().headers().contains_key("retry-after")
    );
    assert_eq!([(); 2].map(|()| server.client.call("DELETE", "me", 1, &Value::Null).0), [204, 429]);
    assert_eq!(server.client.call("GET", "health", 1, &Value::Null).0, 200);
}

#[test]
fn behind_proxies_the_address_that_the_outermost_one_heard_from_is_limited() {
    let server = Server::start(Kind::Sqlite, &["--reads-per-minute", "1", "--proxies", "2"]);
    let hops = [
        "192.0.2.1, 198.51.100.1",
        "192.0.2.2:4000, 198.51.100.1",
        "203.0.113.9, 192.0.2.1, 198.51.100.2",
        "::ffff:192.0.2.2, 198.51.100.1",
    ];
    assert_eq!(statuses(&server, &hops), [200, 200, 429, 429]);
    let households =
        ["2001:db8::1, 198.51.100.1", "2001:db8::2, 198.51.100.1", "2001:db8:0:1::1, 198.51.100.1"];
    assert_eq!(statuses(&server, &households), [200, 429, 200]);
}

#[test]
fn a_token_must_be_long_and_plain_and_is_never_stored() {
    let server = Server::start(Kind::Sqlite, &[]);
    let status = |method, path, headers: &[(&str, &str)]| {
        server.client.send(method, path, headers, "").unwrap().status().as_u16()
    };
    assert_eq!((status("GET", BOARD, &[]), status("DELETE", "api/v1/me", &[])), (200, 401));
    for wrong in
        ["Bearer short".to_owned(), format!("Basic {}", token(1)), format!("Bearer '{}", token(1))]
    {
        assert_eq!(status("GET", BOARD, &[("Authorization", &wrong)]), 401);
    }
    assert_eq!(server.client.post(DAY, 1, &entry(DAY, Level::Easy, 0, 0)).0, 201);
    let files = std::fs::read_dir(server.scratch.folder.path()).unwrap();
    let stored: String = files
        .map(|file| {
            String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).into_owned()
        })
        .collect();
    assert!(stored.contains("Tester") && !stored.contains(&token(1)));
}

#[test]
fn other_origins_may_call_unless_the_operator_names_some() {
    let allowed = |flags: &[&str], origin| {
        let asks = [
            ("Origin", origin),
            ("Access-Control-Request-Method", "PUT"),
            ("Access-Control-Request-Headers", "authorization"),
        ];
        let answer = Server::start(Kind::Sqlite, flags)
            .client
            .send("OPTIONS", "api/v1/me", &asks, "")
            .unwrap();
        assert!(
            answer.headers()["access-control-allow-headers"]
                .to_str()
                .unwrap()
                .contains("authorization")
        );
        answer
            .headers()
            .get("access-control-allow-origin")
            .map(|value| value.to_str().unwrap().to_owned())
    };
    let only = ["--allow-origin", "https://one.example"];
    assert_eq!(allowed(&[], "https://two.example").as_deref(), Some("*"));
    assert_eq!(allowed(&only, "https://one.example").as_deref(), Some("https://one.example"));
    assert_eq!(allowed(&only, "https://two.example"), None);
}

#[test]
fn a_body_that_never_comes_is_timed_out() {
    let server = Server::start(Kind::Sqlite, &["--timeout-ms", "50"]);
    let mut stream =
        TcpStream::connect(server.client.url.trim_start_matches("http://").trim_end_matches('/'))
            .unwrap();
    let head = format!(
        "PUT /api/v1/me HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {}\r\nContent-Length: 20\r\n\r\n{{",
        token(1)
    );
    stream.write_all(head.as_bytes()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("\"timeout\""), "{answer}");
}

#[test]
fn a_full_queue_turns_games_away_and_they_can_be_sent_again() {
    let server = Server::start(Kind::Sqlite, &[&NO_LIMITS[..], &["--queue", "1"]].concat());
    let (game, together) = (entry(DAY, Level::Medium, 3, 160), Barrier::new(16));
    let post = |player| {
        together.wait();
        (player, server.client.post(DAY, player, &game))
    };
    let mut bursts = (0..20).map(|burst| {
        thread::scope(|scope| {
            let posts: Vec<_> =
                (0..16).map(|player| scope.spawn(move || post(16 * burst + player))).collect();
            posts.into_iter().map(|post| post.join().unwrap()).collect::<Vec<_>>()
        })
    });
    let (player, answer) =
        bursts.find_map(|burst| burst.into_iter().find(|(_, answer)| answer.0 != 201)).unwrap();
    assert!(refusal(answer).starts_with("503 busy"));
    assert_eq!(server.client.post(DAY, player, &game).0, 201);
}

#[test]
fn the_site_is_served_and_told_of_its_server_and_nothing_outside_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    std::fs::create_dir(&site).unwrap();
    for (path, text) in [
        ("site/index.html", "page"),
        ("site/game.wasm", "code"),
        ("site/game.0123456789abcdef.wasm", "plain"),
        ("site/game.0123456789abcdef.wasm.br", "brotli"),
        ("site/game.0123456789abcdef.wasm.gz", "gzip"),
        ("site/manifest.webmanifest", "{}"),
        ("site/server.json", "{}"),
        ("beside.txt", "no"),
    ] {
        std::fs::write(folder.path().join(path), text).unwrap();
    }
    let server = Server::start(Kind::Sqlite, &["--site", site.to_str().unwrap()]);
    let get = |path| server.client.send("GET", path, &[], "").unwrap();
    assert_eq!([get("").into_body(), get("server.json").into_body()], ["page", r#"{"url":"."}"#]);
    assert_eq!(get("game.wasm").headers()["content-type"], "application/wasm");
    assert_eq!(get("manifest.webmanifest").headers()["content-type"], "application/manifest+json");
    for path in ["", "game.wasm", "gone.0123456789abcdef.wasm"] {
        assert_eq!(get(path).headers()["cache-control"], "private, no-cache", "{path}");
    }
    for (accepted, coding, body) in [("gzip, br", "br", "brotli"), ("gzip", "gzip", "gzip")] {
        let headers = [("accept-encoding", accepted)];
        let answer = server.client.send("GET", "game.0123456789abcdef.wasm", &headers, "").unwrap();
        assert_eq!(
            ["content-encoding", "content-type", "cache-control", "vary"]
                .map(|name| &answer.headers()[name]),
            [coding, "application/wasm", "public, max-age=31536000, immutable", "accept-encoding"]
        );
        assert_eq!(answer.into_body(), body);
    }
    assert_eq!(get("%2e%2e/beside.txt").status(), 404);
}

pub fn a_failed_database_is_reported_as_unavailable(kind: Kind) {
    let server = Server::start(kind, &[]);
    server.scratch.execute("ALTER TABLE spread RENAME TO gone".into());
    let expected = "503 database: the server's database is not available";
    assert_eq!(refusal(server.client.call("GET", "health", 1, &Value::Null)), expected);
    assert_eq!(refusal(server.client.post(DAY, 1, &entry(DAY, Level::Easy, 0, 0))), expected);
}
