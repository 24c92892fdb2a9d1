//! The command line, and plain words where there is no display or GPU.

use std::{
    io::{self, Write},
    panic::{self, PanicHookInfo},
    process,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::prelude::*;
use clap::Parser;

/// Play Tablut, the Sámi board game, against the computer or a friend.
#[derive(Parser)]
#[command(
    name = "tablut",
    version,
    after_help = "Environment:
  TABLUT_DATA_DIR  The folder for games and settings, in place of the system's usual one
  TABLUT_SERVER    The address of a leaderboard, such as https://example.org/tablut"
)]
struct Arguments {}

const NO_DISPLAY: &str = "Tablut cannot open a window. It needs a desktop: on Linux that is X11 or \
    XWayland, with DISPLAY set. The tafl command works without one.";
const NO_GPU: &str = "Tablut found no graphics device that it can use. It needs Vulkan, Metal or \
    DirectX 12. On Debian and Ubuntu, mesa-vulkan-drivers has a driver that works on any machine.";

static HAS_STARTED: AtomicBool = AtomicBool::new(false);

/// Ends the program if that is all that the command line asks for.
pub(super) fn read_arguments() {
    if let Err(answer) = Arguments::try_parse() {
        show_on_windows(&answer.to_string());
        answer.exit();
    }
}

/// Bevy has no other way to report a missing display or GPU than to panic.
pub(super) fn explain_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| match explanation(info) {
        Some(text) if !HAS_STARTED.load(Relaxed) => {
            _ = writeln!(io::stderr(), "{text}");
            show_on_windows(&text);
            process::exit(1);
        }
        _ => usual(info),
    }));
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, || HAS_STARTED.store(true, Relaxed));
}

fn explanation(info: &PanicHookInfo) -> Option<String> {
    let file = info.location()?.file();
    let is_from = |crates: [&str; 2]| crates.iter().any(|name| file.contains(name));
    let cause = info.payload_as_str().unwrap_or_default();
    if is_from(["winit-", "xkbcommon-"]) {
        // Only a missing library has a cause that tells a player more.
        let library = cause.split([' ', '"', ':']).find(|word| word.contains(".so"));
        Some(library.map_or(NO_DISPLAY.to_owned(), |name| {
            format!("Tablut cannot open a window without the library {name}.")
        }))
    } else {
        is_from(["bevy_render-", "wgpu-"]).then(|| NO_GPU.to_owned())
    }
}

/// A program with windows has no console there.
fn show_on_windows(text: &str) {
    if cfg!(all(windows, not(debug_assertions))) {
        rfd::MessageDialog::new().set_title("Tablut").set_description(text).show();
    }
}
