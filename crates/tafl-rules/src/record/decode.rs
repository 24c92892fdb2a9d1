//! Bytes to text, for a whole file or a line at a time.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Problem, Record, RecordError};

impl Record {
    /// The text of a file in UTF-8, UTF-16 or Windows' Western encoding.
    pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
        let decode = |encoding: &'static Encoding| {
            encoding.decode_without_bom_handling_and_without_replacement(bytes)
        };
        utf16(bytes)
            .map_or_else(|| decode(UTF_8).or_else(|| decode(WINDOWS_1252)), decode)
            .map(String::from)
            .ok_or(Problem::NotText.unplaced())
    }

    /// The lines of a file that [`Self::decode`] would accept, each read only when it is asked for.
    /// A line of more than [`Self::MAX_BYTES`] is an error.
    pub fn decode_lines(
        mut file: impl Read,
    ) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        let mut head = Vec::new();
        file.by_ref().take(2).read_to_end(&mut head)?;
        let mut builder = DecodeReaderBytesBuilder::new();
        builder.encoding(utf16(&head)).bom_sniffing(false);
        let reader = BufReader::new(builder.build(io::Cursor::new(head).chain(file)));
        let mut lines = Lines { reader, follows_return: false };
        Ok(std::iter::from_fn(move || lines.read().transpose()))
    }
}

fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, _, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// `BufRead::lines` has no limit on length, and does not end a line at a lone `\r`.
struct Lines<R> {
    reader: R,
    follows_return: bool,
}

impl<R: BufRead> Lines<R> {
    fn read(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let byte = self.reader.by_ref().bytes().next().transpose()?;
            let follows_return = std::mem::replace(&mut self.follows_return, byte == Some(b'\r'));
            match byte {
                None if line.is_empty() => return Ok(None),
                Some(b'\n') if follows_return => {}
                None | Some(b'\n' | b'\r') => {
                    return Record::decode(&line).map(Some).map_err(io::Error::other);
                }
                Some(_) if line.len() == Record::MAX_BYTES => {
                    return Err(io::Error::other(Problem::TooLarge.unplaced()));
                }
                Some(byte) => line.push(byte),
            }
        }
    }
}
