//! Reading and writing, with errors that name the file.

use std::{error::Error, fs, path::Path};

use tafl_engine::Net;
use tafl_rules::Variant;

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

pub fn read_net(path: &Path, variant: &Variant) -> Result<Net> {
    let net = Net::read(&read(path)?).map_err(in_file(path))?;
    if net.variant() != variant {
        return Err(in_file(path)(format!("it is a net for {}", net.variant().id())));
    }
    Ok(net)
}

/// Tells one net from another in a recipe.
pub fn name_of(net: &Net) -> String {
    // A file ends with the checksum of the rest, so that of the whole is always the same.
    let bytes = net.to_bytes();
    format!("{:08x}", crc32fast::hash(&bytes[..bytes.len() - 4]))
}
