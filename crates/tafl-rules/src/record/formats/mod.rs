//! One module for each format. None of them knows the rules.

mod bologna;
mod csv;
mod hnefatafl_org;
mod json;
pub(super) mod movetext;
pub(super) mod otg;
pub(super) mod pgn;
mod play_tafl_online;
mod taflzero;

pub(super) use otg::result_tag;

use super::{
    Problem, Record, RecordError,
    transcript::{Line, Token, Transcribed},
};
use crate::{
    Variant,
    notation::scanner::{Scanner, is_separator},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    /// OpenTafl's records, and lists of moves as people type and paste them.
    Otg,
    Bologna,
    Csv,
    Json,
    Ludii,
    Pgn,
    Protocol,
    TaflZero,
}

/// A part of a text, and the number of its first line.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
}

impl<'a> Span<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, line: 1 }
    }

    /// Moves on to `rest`, which is a tail of the text.
    pub(super) fn advance(&mut self, rest: &'a str) {
        self.line += self.text[..self.text.len() - rest.len()].matches('\n').count();
        self.text = rest;
    }

    pub(super) fn skip_separators(&mut self) {
        self.advance(self.text.trim_start_matches(is_separator));
    }

    /// The lines that are not blank.
    pub(super) fn lines(self) -> impl Iterator<Item = Span<'a>> {
        let lines = (self.line..).zip(self.text.lines());
        let spans = lines.map(|(line, text)| Span { text: text.trim_matches(is_separator), line });
        spans.filter(|span| !span.text.is_empty())
    }

    pub(super) fn error(self, problem: impl Into<Problem>) -> RecordError {
        problem.into().at(Some(self.line))
    }
}

/// The text with every line ending as `\n`.
pub(super) fn normalised(text: &str) -> String {
    // DOS ends a file with Ctrl+Z.
    text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")
}

fn checked(text: &str) -> Result<String, RecordError> {
    if text.len() > Record::MAX_BYTES {
        return Err(Problem::TooLarge.unplaced());
    }
    let text = normalised(text);
    match text.contains(|letter: char| letter.is_control() && !letter.is_whitespace()) {
        true => Err(Problem::NotText.unplaced()),
        false => Ok(text),
    }
}

pub(super) fn bare_moves(text: &str) -> Result<Vec<(Line, Token)>, RecordError> {
    Ok(movetext::tokens(Span::new(&checked(text)?), movetext::usual_move))
}

/// What the text says, and its format's name for an error to mention.
pub(super) fn transcribe(text: &str) -> (Option<&'static str>, Transcribed) {
    let text = match checked(text) {
        Ok(text) => text,
        Err(error) => return (None, Err(error)),
    };
    let (format, title, body) = detect(&text);
    let (name, transcript) = match format {
        Format::Otg => (None, otg::read(body)),
        Format::Csv => (None, csv::read(body)),
        Format::Pgn => (Some("PGN"), pgn::read(body)),
        Format::Json => (Some("JSON"), json::read(body)),
        Format::Bologna => (Some("a log of Bologna’s Tablut Challenge"), bologna::read(body)),
        Format::Protocol => (Some("hnefatafl.org’s protocol"), hnefatafl_org::read_protocol(body)),
        Format::TaflZero => (Some("a TaflZero position"), taflzero::read(body)),
        Format::Ludii => (None, Err(Problem::Ludii.unplaced())),
    };
    let titled = transcript.map(|mut transcript| {
        if transcript.tags.iter().all(|(name, _)| name != "event") {
            title.into_iter().for_each(|title| transcript.tag("event", title));
        }
        transcript
    });
    (name, titled)
}

/// The format, the first title line, and the text after the titles.
pub(super) fn detect(text: &str) -> (Format, Option<&str>, Span<'_>) {
    let (mut body, mut title) = (Span::new(text), None);
    let blank_end = text.len() - text.trim_end_matches(is_separator).len();
    loop {
        // A row may begin with an empty field.
        body.advance(
            body.text.trim_start_matches(|it: char| it.is_whitespace() || it == '\u{feff}'),
        );
        let (line, after) = body.text.split_once('\n').unwrap_or((body.text, ""));
        if let Some(format) = begun_by(line) {
            return (format, title, body);
        }
        let is_blank = line.chars().all(is_separator);
        if !(is_blank || is_title(line)) || after.len() <= blank_end {
            break;
        }
        title = title.or(Some(line.trim_matches(is_separator)).filter(|_| !is_blank));
        body.advance(after);
    }
    // A log has no one line with which it begins.
    match !body.text.starts_with('[') && bologna::is_log(text) {
        true => (Format::Bologna, None, Span::new(text)),
        false => (Format::Otg, title, body),
    }
}

fn begun_by(line: &str) -> Option<Format> {
    let lower = line.trim_matches(is_separator).to_ascii_lowercase();
    Some(match lower.as_str() {
        _ if json::begins(&lower) => Format::Json,
        _ if pgn::tag(&lower).is_some() => Format::Pgn,
        text if text.starts_with("game=") && text.ends_with(".lud") => Format::Ludii,
        text if hnefatafl_org::command(text).is_some() => Format::Protocol,
        text if taflzero::begins(text) => Format::TaflZero,
        _ if csv::row(line).is_some() => Format::Csv,
        _ => return None,
    })
}

pub(super) fn is_title(line: &str) -> bool {
    let is_long = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() >= 3;
    let first_word = line.trim_start_matches(|letter: char| !letter.is_alphabetic());
    let has_move = line.split(is_separator).any(|word| Scanner::new(word).written_move().is_some());
    let is_play = has_move
        || Scanner::new(first_word).resembles_move()
        || movetext::named_line(line).is_some()
        || movetext::is_readable(line);
    let lower = line.to_lowercase();
    let is_setup = has_ranks(line)
        || ["[", "]", "dim:", "variant:", "position:", "rules:"]
            .iter()
            .any(|it| lower.contains(it));
    !is_play
        && !is_setup
        && begun_by(line).is_none()
        && line.split(|letter: char| !letter.is_alphanumeric()).any(is_long)
}

fn has_ranks(line: &str) -> bool {
    line.split_whitespace().any(|word| word.matches('/').count() >= 4 && !word.contains("//"))
}

fn built_in(id: &str) -> Variant {
    Variant::by_id(id).expect("the formats name built-in games")
}
