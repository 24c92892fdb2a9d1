//! The real binary in a real window under Xvfb, driven by a real mouse pointer.
#![cfg(target_os = "linux")]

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
const PATIENCE: Duration = Duration::from_secs(120);

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desktop {
    display: String,
    folder: TempDir,
    _server: Process,
}

impl Desktop {
    fn start() -> Self {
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

    /// Runs the game from a folder with no assets in it.
    fn launch(&self) -> Process {
        let folder = self.folder.path();
        fs::remove_file(folder.join("probe.json")).ok();
        let mut game = Command::new(env!("CARGO_BIN_EXE_tablut"));
        game.current_dir(folder).env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        game.env("TABLUT_DATA_DIR", folder.join("data")).env("TABLUT_PROBE_DIR", folder);
        Process(game.env("RUST_LOG", "error").spawn().unwrap())
    }

    fn until(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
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

    fn settled_after(&self, plies: usize) -> Value {
        self.until(&format!("{plies} plies"), |seen| {
            seen["settled"] == true && seen["moves"].as_array().unwrap().len() == plies
        })
    }

    /// `place` is a point, or a rectangle whose middle is meant.
    fn click(&self, place: &Value) {
        let number = |index: usize| place[index].as_f64().unwrap_or(0.0);
        let [x, y] = [0, 1].map(|axis| format!("{:.0}", number(axis) + number(axis + 2) / 2.0));
        let status = Command::new("xdotool")
            .args([
                "search",
                "--name",
                "^Tablut$",
                "mousemove",
                "--window",
                "%1",
                &x,
                &y,
                "click",
                "1",
            ])
            .env("DISPLAY", &self.display)
            .status()
            .expect("this test needs xdotool; ./build.sh test installs it");
        assert!(status.success());
    }
}

#[test]
fn a_move_by_mouse_gets_a_reply_survives_a_kill_and_shows_in_3d() {
    let desktop = Desktop::start();
    let game = desktop.launch();
    let seen = desktop.settled_after(0);
    desktop.click(&seen["squares"]["e3"]);
    desktop.click(&seen["squares"]["b3"]);
    let replied = desktop.settled_after(2);
    assert_eq!(replied["moves"][0], "e3-b3");

    let idle_since = Instant::now();
    sleep(Duration::from_secs(5));
    let idle_frames =
        desktop.settled_after(2)["frame"].as_u64().unwrap() - replied["frame"].as_u64().unwrap();
    assert!(idle_frames <= idle_since.elapsed().as_secs(), "{idle_frames} frames while idle");

    drop(game);
    let _game = desktop.launch();
    let resumed = desktop.settled_after(2);
    assert_eq!(resumed["position"], replied["position"]);

    desktop.click(&resumed["controls"]["View: 3D"]);
    let solid = desktop
        .until("the 3D board", |seen| seen["settled"] == true && seen["settings"]["view"] == "3d");
    assert!(solid["notice"].is_null() && solid["squares"]["a1"] != resumed["squares"]["a1"]);
}
