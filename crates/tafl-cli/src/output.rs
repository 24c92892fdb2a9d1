//! Writes notes for the user, and new files. It replaces no file.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use tafl_rules::Record;

use crate::Result;

/// On standard error, which may be closed.
pub fn note(text: &str) {
    _ = writeln!(io::stderr(), "tafl: {text}");
}

/// A record's text, with a note if OpenTafl would not replay it.
pub fn otg(record: &Record) -> String {
    if !record.replays_in_opentafl() {
        note(
            "warning: OpenTafl cannot play these rules, and may not replay this record as it was played",
        );
    }
    record.to_string()
}

/// Fails now, before any long work, if [`write`] would fail later.
pub fn check(path: &Path) -> Result {
    // No empty file stays behind to stop the next run, if this one is interrupted.
    named(path, File::create_new(path).map(drop).and_then(|()| fs::remove_file(path)))
}

pub fn write(path: &Path, text: &str) -> Result {
    named(path, File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes())))
}

pub fn named(path: &Path, result: io::Result<()>) -> Result {
    result.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => format!("{}: it exists already", path.display()).into(),
        _ => format!("{}: {error}", path.display()).into(),
    })
}

pub fn joined(moves: &[tafl_rules::Move], joint: &str) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(joint)
}
