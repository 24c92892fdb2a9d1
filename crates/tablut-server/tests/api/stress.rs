//! A bad disk, a bad log, and clients that do not play along.

use std::{
    fs,
    io::{Read, Seek, SeekFrom, Write},
    net::{TcpListener, TcpStream},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tafl_engine::Level;
use tempfile::TempDir;

use crate::{
    Kind, Server,
    process::{command, of_version_1, today},
    refusal,
    support::{BINARY, Client, Process, Scratch, entry},
};

fn health(client: &Client) -> u16 {
    client.call("GET", "health", 1, &Value::Null).0
}

fn request(client: &Client, path: &str) -> TcpStream {
    let address = client.url.trim_start_matches("http://").trim_end_matches('/');
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
    stream
}

fn site() -> TempDir {
    let site = TempDir::new().unwrap();
    fs::write(site.path().join("index.html"), "page").unwrap();
    fs::create_dir(site.path().join("assets")).unwrap();
    site
}

#[test]
fn a_database_and_its_backup_may_have_any_name() {
    let mut names = vec!["a b", "a#b", "a%20b", "Čuđi 名"];
    names.extend(if cfg!(windows) { vec![] } else { vec!["a?mode=ro", "file:a", r"C:\a"] });
    for name in names {
        let folder = TempDir::new().unwrap();
        let (place, copy) = (format!("{name}/{name}.db"), format!("{name}.copy"));
        fs::create_dir(folder.path().join(name)).unwrap();
        let command = |arguments: [&str; 2]| {
            let mut command = Command::new(BINARY);
            command
                .current_dir(&folder)
                .args(["--log", "error", "--database", &place])
                .args(arguments);
            command
        };
        let server = Process::spawn(&mut command(["--listen", "127.0.0.1:0"]));
        assert_eq!(server.client.post(today(), 1, &entry(today(), Level::Easy, 0, 0)).0, 201);
        assert!(command(["backup", &copy]).status().unwrap().success());
        assert!([&place, &copy].iter().all(|file| folder.path().join(file).is_file()), "{name}");
    }
}

#[test]
fn a_database_that_cannot_be_opened_is_refused_with_its_cause() {
    let (scratch, whole) = (Scratch::new(Kind::Sqlite), include_bytes!("../fixtures/v1.sqlite"));
    for (bytes, cause) in [
        (&[0x5a; 50_000][..], "not a database"),
        (&whole[..100], "malformed"),
        (&whole[..8192], "malformed"),
        (&whole[..whole.len() - 9], "cut short"),
    ] {
        fs::write(&scratch.place, bytes).unwrap();
        let said = command(&scratch.place, &["hide", "x"]).unwrap_err();
        assert!(said.contains(cause) && fs::read(&scratch.place).unwrap() == bytes, "{said}");
    }
    let vacant = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let said = command(&format!("postgres://tablut@{vacant}/tablut"), &[]).unwrap_err();
    assert!(said.contains("refused"), "{said}");
}

/// File permissions would not stop root, so SQLite is told that a later version wrote the file.
fn set_read_only(scratch: &Scratch, kind: Kind, is_read_only: bool) {
    const WRITE_VERSION: u64 = 18;
    if kind == Kind::Sqlite {
        let mut file = fs::File::options().write(true).open(&scratch.place).unwrap();
        file.seek(SeekFrom::Start(WRITE_VERSION)).unwrap();
        return file.write_all(&[if is_read_only { 3 } else { 2 }]).unwrap();
    }
    let name = scratch.place.rsplit('/').next().unwrap();
    scratch.execute(format!(
        "BEGIN READ WRITE; ALTER DATABASE {name} SET default_transaction_read_only = {is_read_only}; COMMIT"
    ));
}

pub fn health_fails_while_the_database_is_read_only_and_no_restart_is_needed_after(kind: Kind) {
    let scratch = of_version_1(kind);
    let (daily, game) = (today(), entry(today(), Level::Easy, 0, 0));
    // Only new connections are read-only, and on PostgreSQL the server would not start with one.
    let server = if kind == Kind::Sqlite {
        let copy = scratch.folder.path().join("copy").display().to_string();
        command(&scratch.place, &["backup", &copy]).unwrap();
        set_read_only(&scratch, kind, true);
        Process::start(&scratch, &[])
    } else {
        let server = Process::start(&scratch, &[]);
        set_read_only(&scratch, kind, true);
        scratch.execute(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
             WHERE datname = current_database() AND pid <> pg_backend_pid()"
                .into(),
        );
        server
    };
    assert_eq!(health(&server.client), 503);
    assert!(refusal(server.client.post(daily, 2, &game)).starts_with("503 database"));
    assert_eq!(server.client.board(daily, 2)["players"], 0);

    set_read_only(&scratch, kind, false);
    assert_eq!((server.client.post(daily, 2, &game).0, health(&server.client)), (201, 200));
    assert_eq!(server.client.board(daily, 2)["players"], 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_log_that_is_full_closed_or_never_read_stops_nothing() {
    let scratch = Scratch::new(Kind::Sqlite);
    let full = || Stdio::from(fs::File::create("/dev/full").unwrap());
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for log in [full(), closed(), Stdio::piped()] {
        let mut command = Command::new(BINARY);
        command.args(["--database", &scratch.place, "--listen", "127.0.0.1:0"]).stderr(log);
        let server = Process::spawn(&mut command);
        // More lines than a pipe and the queue hold together.
        let path = format!("/{}", "x".repeat(100));
        for _ in 0..5_000 {
            assert_eq!(server.client.send("GET", &path, &[], "").unwrap().status(), 404);
        }
        assert_eq!(health(&server.client), 200);
    }
    for log in [full(), closed()] {
        let mut command = Command::new(BINARY);
        let status = command.args(["hide", "x", "--database", &scratch.place]).stderr(log).status();
        assert_eq!(status.unwrap().code(), Some(1));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_download_that_is_never_read_is_dropped() {
    let (site, scratch) = (site(), Scratch::new(Kind::Sqlite));
    fs::File::create(site.path().join("large")).unwrap().set_len(1 << 28).unwrap();
    let server =
        Process::start(&scratch, &["--site", site.path().to_str().unwrap(), "--stall-ms", "50"]);
    let mut stream = request(&server.client, "/large");
    stream.read_exact(&mut [0; 12]).unwrap();
    let holds_it = || {
        let open = fs::read_dir(format!("/proc/{}/fd", server.child.id())).unwrap().flatten();
        open.flat_map(|file| fs::read_link(file.path())).any(|path| path.ends_with("large"))
    };
    let mut waits = (0..6_000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(waits.any(|_| !holds_it()));
    assert!(std::io::copy(&mut stream, &mut std::io::sink()).unwrap_or(0) < 1 << 28);
}

#[test]
fn an_odd_path_leads_to_no_other_host_and_is_no_error_of_the_server() {
    let site = site();
    let server = Server::start(Kind::Sqlite, &["--site", site.path().to_str().unwrap()]);
    let answer = |path: &str| std::io::read_to_string(request(&server.client, path)).unwrap();
    for path in ["/assets", "//assets", "////assets"] {
        assert!(answer(path).contains("\r\nlocation: /assets/\r\n"), "{path}");
    }
    for path in ["a".repeat(300), "a/".repeat(3000), "a%00b".into(), "index.html/a".into()] {
        assert!(answer(&format!("/{path}")).starts_with("HTTP/1.1 404"), "{path:.20}");
    }
}

#[test]
fn a_refused_body_is_explained_without_the_parsers_place_in_it() {
    let server = Server::start(Kind::Sqlite, &[]);
    let said = |body| refusal(server.client.call("PUT", "me", 1, &body));
    assert_eq!(said(json!({"name": " "})), "400 malformed: a name needs a letter or a digit");
    assert_eq!(said(json!({})), "400 malformed: missing field `name`");
    assert_eq!(said(Value::Null), "400 malformed: the body is not JSON: EOF while parsing a value");
}
