//! The command line, and messages for when there is no window.

use std::io::{self, Write};

use clap::Parser;
use tablut_text::t;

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

/// Ends the program if that is all that the command line asks for.
pub(super) fn read() {
    if let Err(answer) = Arguments::try_parse() {
        show_on_windows(&answer.to_string());
        answer.exit();
    }
}

pub(super) fn print_error(text: &str) {
    _ = writeln!(io::stderr(), "{text}");
    show_on_windows(text);
}

/// A program with windows has no console there.
fn show_on_windows(text: &str) {
    if cfg!(all(windows, not(debug_assertions))) {
        rfd::MessageDialog::new().set_title(t!("page-title")).set_description(text).show();
    }
}
