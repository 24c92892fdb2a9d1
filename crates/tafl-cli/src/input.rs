//! Reads a file as people's editors save it.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use tafl_engine::Net;
use tafl_rules::Record;

use crate::Result;

/// A record's limit counts UTF-8 with short line endings. In UTF-16 a `\r\n` is four times as long.
const MOST_BYTES: u64 = 4 * Record::MAX_BYTES as u64;

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// The whole text, with every line ending as `\n`.
pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(
            format!("it is larger than the limit of {} MiB", Record::MAX_BYTES >> 20).into()
        );
    }
    Ok(Record::decode(&bytes)?.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn read_net(path: &Path) -> Result<Net> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Net::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Net::read(&bytes)?)
}
