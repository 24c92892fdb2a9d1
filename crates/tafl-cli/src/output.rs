//! Writes new files, and replaces none.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use crate::Result;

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
