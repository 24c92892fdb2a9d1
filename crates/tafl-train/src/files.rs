//! Reading and writing, with errors that name the file.

use std::{error::Error, fs, path::Path};

use crate::Result;

pub fn in_file<E: Into<Box<dyn Error>>>(path: &Path) -> impl Fn(E) -> Box<dyn Error> {
    move |error| format!("{}: {}", path.display(), error.into()).into()
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(in_file(path))
}

/// A run that is stopped leaves the old file or the new one, never a part of either.
pub fn replace(path: &Path, bytes: &[u8]) -> Result {
    let draft = path.with_added_extension("part");
    fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)).map_err(in_file(path))
}
