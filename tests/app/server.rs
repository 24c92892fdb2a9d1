//! The real server, and a player who uses only its routes.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};
use tablut::platform::ServerUrl;
use tempfile::TempDir;

use super::driver::Driver;

pub struct Server {
    child: Child,
    url: String,
    folder: TempDir,
}

/// The game cannot depend on the server's crate, whose features would compile Bevy once more.
fn spawn(folder: &TempDir, address: &str) -> (Child, String) {
    let tests = std::env::current_exe().unwrap();
    let mut command = Command::new(tests.parent().unwrap().with_file_name("tablut-server"));
    command.args(["--listen", address, "--log", "error", "--reads-per-minute", "100000"]);
    let started =
        command.arg("--database").arg(folder.path().join("db")).stdout(Stdio::piped()).spawn();
    let (mut child, mut line) =
        (started.expect("run `cargo build -p tablut-server` first"), String::new());
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    (child, line.trim().rsplit(' ').next().unwrap().to_owned())
}

impl Server {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let (child, url) = spawn(&folder, "127.0.0.1:0");
        Self { child, url, folder }
    }

    pub fn kill(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }

    pub fn restart(&mut self) {
        (self.child, _) = spawn(&self.folder, self.url.split('/').nth(2).unwrap());
    }

    pub fn restart_empty(&mut self) {
        self.kill();
        self.folder = TempDir::new().unwrap();
        self.restart();
    }

    pub fn serve(&self, game: &mut Driver) {
        game.app.insert_resource(ServerUrl(Some(self.url.clone())));
    }

    /// With a body it is a POST.
    pub fn call(&self, route: &str, body: Value) -> Value {
        let url = format!("{}api/v1/{route}", self.url);
        let mut request = match body {
            Value::Null => ehttp::Request::get(url),
            body => ehttp::Request::post(url, body.to_string().into()),
        };
        request.headers.insert("Authorization", format!("Bearer {}", "7".repeat(32)));
        let answer = ehttp::fetch_blocking(&request).unwrap();
        assert!(answer.ok, "{route}: {:?}", answer.text());
        serde_json::from_slice(&answer.bytes).unwrap()
    }

    /// A public offer by the player "42", who has the king's side. Returns its id.
    pub fn offer(&self, clock: Value) -> String {
        let terms = json!({ "name": "42", "side": "defenders", "clock": clock, "public": true });
        self.call("games", terms)["id"].as_str().unwrap().to_owned()
    }

    /// Returns the game's id.
    pub fn take_newest_offer(&self) -> String {
        let id = self.call("lobby", Value::Null)["offers"][0]["id"].as_str().unwrap().to_owned();
        self.call(&format!("games/{id}/join"), json!({ "name": "42" }));
        id
    }

    pub fn play(&self, id: &str, ply: usize, mv: &str) {
        self.call(&format!("games/{id}/moves"), json!({ "ply": ply, "move": mv }));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
