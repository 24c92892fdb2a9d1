//! Reads a file as people's editors save it.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::Result;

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
    let text = decode(&bytes).ok_or("it is not text in UTF-8 or UTF-16")?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok().filter(|_| odd.is_empty())
    };
    match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    }
}
