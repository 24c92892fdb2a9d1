//! A record's text, as people's editors save it.

use super::{Problem, Record, RecordError};

/// Text within the size limit, with every line ending as `\n`.
pub(super) struct Source {
    pub(super) text: String,
}

impl Source {
    pub(super) fn new(text: &str) -> Result<Self, RecordError> {
        if text.len() > Record::MAX_BYTES {
            return Err(whole(Problem::TooLarge));
        }
        // DOS ends a file with Ctrl+Z.
        let text = text.trim_end_matches('\u{1a}');
        if text.contains(|letter: char| letter.is_control() && !letter.is_whitespace()) {
            return Err(whole(Problem::NotText));
        }
        Ok(Self { text: text.replace("\r\n", "\n").replace('\r', "\n") })
    }

    /// An error at the start of `rest`, which is a tail of the text.
    pub(super) fn error(&self, rest: &str, problem: impl Into<Problem>) -> RecordError {
        let before = &self.text[..self.text.len() - rest.len()];
        RecordError {
            line: Some(1 + before.matches('\n').count()),
            number: None,
            problem: problem.into(),
        }
    }

    /// The inside of the `[…]` that `rest` begins with, and what follows it.
    pub(super) fn bracket<'a>(
        &self,
        rest: &'a str,
    ) -> Result<Option<(&'a str, &'a str)>, RecordError> {
        let close =
            |open: &'a str| open.split_once(']').ok_or_else(|| self.error(rest, Problem::Unclosed));
        rest.strip_prefix('[').map(close).transpose()
    }
}

fn whole(problem: Problem) -> RecordError {
    RecordError { line: None, number: None, problem }
}

impl Record {
    /// The text of a file in UTF-8, UTF-16 or Windows' Western encoding.
    pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let (pairs, odd) = bytes.as_chunks();
            let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
            String::from_utf16(&units)
                .ok()
                .filter(|_| odd.is_empty())
                .ok_or(whole(Problem::NotText))
        };
        match bytes {
            [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, _, ..] => utf16(u16::from_be_bytes),
            _ => Ok(str::from_utf8(bytes)
                .map_or_else(|_| bytes.iter().map(western).collect(), str::to_owned)),
        }
    }
}

/// A crate of encodings would add its Asian tables to every web build that reads a record.
fn western(&byte: &u8) -> char {
    const FROM_0X80: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";
    byte.checked_sub(0x80)
        .and_then(|index| FROM_0X80.chars().nth(index.into()))
        .unwrap_or(byte.into())
}
