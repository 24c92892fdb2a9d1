//! A record's text, as people's editors save it.

use super::{Problem, Record, RecordError};

/// Text within the size limit, with every line ending as `\n`.
pub(super) struct Source {
    pub(super) text: String,
}

impl Source {
    pub(super) fn new(text: &str) -> Result<Self, RecordError> {
        if text.len() > Record::MAX_BYTES {
            return Err(Problem::TooLarge.unplaced());
        }
        // DOS ends a file with Ctrl+Z.
        let text = text.trim_end_matches('\u{1a}');
        if text.contains(|letter: char| letter.is_control() && !letter.is_whitespace()) {
            return Err(Problem::NotText.unplaced());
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
