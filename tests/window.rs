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
        self.on_window(&["mousemove", "--window", "%1", &x, &y, "click", "1"]);
    }

    fn on_window(&self, commands: &[&str]) {
        let status = Command::new("xdotool")
            .args(["search", "--name", "^Tablut$"])
            .args(commands)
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

    // The save and the large picture of the mat each wake it once more.
    let is_asleep = || {
        let before = desktop.settled_after(2)["frame"].clone();
        sleep(Duration::from_secs(5));
        desktop.settled_after(2)["frame"] == before
    };
    assert!(is_asleep() || is_asleep(), "it draws frames at rest");

    drop(game);
    let _game = desktop.launch();
    let resumed = desktop.settled_after(2);
    assert_eq!(resumed["position"], replied["position"]);

    desktop.click(&resumed["controls"]["View: 3D"]);
    let in_3d = desktop
        .until("the 3D board", |seen| seen["settled"] == true && seen["settings"]["view"] == "3d");
    assert!(in_3d["notice"].is_null() && in_3d["squares"]["a1"] != resumed["squares"]["a1"]);
}

#[test]
fn a_window_of_one_pixel_and_one_beyond_the_largest_texture_are_survived() {
    let desktop = Desktop::start();
    let _game = desktop.launch();
    let usual = desktop.settled_after(0);
    for [width, height] in [["1", "1"], ["20000", "60"], ["1180", "800"]] {
        let before = desktop.settled_after(0);
        desktop.on_window(&["windowsize", "%1", width, height]);
        desktop
            .until(width, |seen| seen["settled"] == true && seen["controls"] != before["controls"]);
    }
    desktop.click(&usual["squares"]["e3"]);
    desktop.click(&usual["squares"]["b3"]);
    desktop.settled_after(2);
}

/// Its exit code and all that it prints, with no display unless `variables` name one.
fn answer(arguments: &[&str], variables: &[(&str, &str)]) -> (i32, String) {
    let folder = TempDir::new().unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_tablut"));
    game.env_remove("DISPLAY").env("TABLUT_DATA_DIR", folder.path()).env("RUST_LOG", "off");
    let output = game.args(arguments).envs(variables.iter().copied()).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn help_and_the_version_need_no_display() {
    assert_eq!(answer(&["--version"], &[]), (0, format!("tablut {}\n", env!("CARGO_PKG_VERSION"))));
    assert!(matches!(answer(&["--help"], &[]), (0, text) if text.contains("TABLUT_DATA_DIR")));
    assert!(matches!(answer(&["--what"], &[]), (2, text) if text.contains("'--what'")));
}

#[test]
fn a_missing_display_or_gpu_gets_a_plain_message() {
    let desktop = Desktop::start();
    let no_gpu = [("DISPLAY", desktop.display.as_str()), ("WGPU_BACKEND", "metal")];
    for (variables, words) in [(&[][..], "cannot open a window"), (&no_gpu, "no graphics device")] {
        let (code, text) = answer(&[], variables);
        assert!(code == 1 && text.contains(words) && !text.contains("panicked"), "{text}");
    }
}

#[test]
fn that_message_with_nowhere_to_go_is_no_crash() {
    let folder = TempDir::new().unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_tablut"));
    game.env_remove("DISPLAY").env("TABLUT_DATA_DIR", folder.path());
    assert_eq!(
        game.stderr(fs::File::create("/dev/full").unwrap()).status().unwrap().code(),
        Some(1)
    );
}
