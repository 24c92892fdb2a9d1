//! Reads a file as people's editors save it.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use tafl_engine::Net;
use tafl_rules::Record;

use crate::Result;

/// For a file of many games. Each has the smaller limit of a record.
const LIMIT_MIB: u64 = 64;

/// The text of a file, or of standard input for `-`, with every line ending as `\n`.
pub fn read_text(path: &Path) -> Result<String> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take((LIMIT_MIB << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LIMIT_MIB << 20 {
        return Err(format!("it is larger than the limit of {LIMIT_MIB} MiB").into());
    }
    Ok(Record::decode(&bytes)?.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn read_net(path: &Path) -> Result<Net> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Net::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Net::read(&bytes)?)
}
