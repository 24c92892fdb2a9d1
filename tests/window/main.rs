//! The real binary in a real window under Xvfb, driven by a real mouse pointer.
#![cfg(target_os = "linux")]

mod bench;
mod desktop;

use std::{fs, process::Command, thread::sleep, time::Duration};

use desktop::Desktop;
use tempfile::TempDir;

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
