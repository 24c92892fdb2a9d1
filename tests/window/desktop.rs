//! An X server of its own, with the game on it.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

/// Software rendering on a busy machine is slow, so tests wait for a state and never for a time.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    pub display: String,
    folder: TempDir,
    _server: Process,
}

impl Desktop {
    pub fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                "1280x900x24",
            ])
            .stdout(Stdio::piped())
            .spawn()
            .map(Process)
            .expect("this test needs Xvfb; ./build.sh test installs it");
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), folder: TempDir::new().unwrap(), _server: server }
    }

    pub fn launch(&self) -> Process {
        self.launch_program(env!("CARGO_BIN_EXE_tablut"))
    }

    /// Runs a build of the game from a folder with no assets in it.
    pub fn launch_program(&self, program: &str) -> Process {
        let folder = self.folder.path();
        fs::remove_file(folder.join("probe.json")).ok();
        let mut game = Command::new(program);
        game.current_dir(folder).env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        game.env("TABLUT_DATA_DIR", folder.join("data")).env("TABLUT_PROBE_DIR", folder);
        Process(game.env("RUST_LOG", "error").spawn().unwrap())
    }

    pub fn until(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            let text =
                fs::read_to_string(self.folder.path().join("probe.json")).unwrap_or_default();
            if let Some(seen) = serde_json::from_str(&text).ok().filter(&wanted) {
                return seen;
            }
            sleep(Duration::from_millis(30));
        }
        panic!("gave up waiting for {what}");
    }

    pub fn settled_after(&self, plies: usize) -> Value {
        self.until(&format!("{plies} plies"), |seen| {
            seen["settled"] == true && seen["moves"].as_array().unwrap().len() == plies
        })
    }

    /// `place` is a point, or a rectangle whose middle is meant.
    pub fn click(&self, place: &Value) {
        let number = |index: usize| place[index].as_f64().unwrap_or(0.0);
        let [x, y] = [0, 1].map(|axis| format!("{:.0}", number(axis) + number(axis + 2) / 2.0));
        self.on_window(&["mousemove", "--window", "%1", &x, &y, "click", "1"]);
    }

    pub fn on_window(&self, commands: &[&str]) {
        let status = Command::new("xdotool")
            .args(["search", "--name", "^Tablut$"])
            .args(commands)
            .env("DISPLAY", &self.display)
            .status()
            .expect("this test needs xdotool; ./build.sh test installs it");
        assert!(status.success());
    }
}
