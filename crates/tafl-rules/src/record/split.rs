//! Takes a file of many games apart.

use serde_json::{Deserializer, Value};

use super::{
    Problem, Record, RecordError,
    formats::{self, Format, Span, movetext, otg, pgn},
    transcript::Token,
};
use crate::notation::scanner::Scanner;

/// The text of one game in a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// What a [`Reader`](crate::Reader) reads.
    pub text: String,
    /// The lines of the file that come before it.
    pub lines_before: usize,
}

impl Record {
    /// The games in a file: at least one. They may be rows, JSON objects, `position` commands, or
    /// records that each begin with tags or with move 1.
    pub fn split(text: &str) -> Result<Vec<Entry>, RecordError> {
        if text.len() > Self::MAX_FILE_BYTES {
            return Err(Problem::FileTooLarge.unplaced());
        }
        let text = formats::normalised(text);
        let (format, _, body) = formats::detect(&text);
        let entry = |line: Span| Entry { text: line.text.to_owned(), lines_before: line.line - 1 };
        let is_command = |line: Span| line.text.to_ascii_lowercase().starts_with("position");
        let entries = match format {
            Format::Csv => rows(body).map(entry).collect(),
            Format::TaflZero if body.lines().all(is_command) => body.lines().map(entry).collect(),
            Format::Json => objects(body.text).unwrap_or_default(),
            Format::Otg | Format::Pgn => records(&text),
            _ => Vec::new(),
        };
        Ok(if entries.len() > 1 { entries } else { vec![Entry { text, lines_before: 0 }] })
    }
}

/// With their separators, since a row may begin with an empty field.
fn rows(body: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let lines = (body.line..).zip(body.text.lines()).map(|(line, text)| Span { text, line });
    lines.filter(|row| row.text.contains(char::is_alphanumeric))
}

/// A list of objects, or one object after another.
fn objects(text: &str) -> serde_json::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for value in Deserializer::from_str(text).into_iter() {
        let games = match value? {
            Value::Array(games) => games,
            game => vec![game],
        };
        entries.extend(games.iter().map(|game| Entry { text: game.to_string(), lines_before: 0 }));
    }
    Ok(entries)
}

/// A game ends where, after its moves, a tag or move 1 comes again. Titles go with the game below them.
fn records(text: &str) -> Vec<Entry> {
    let mut entries = vec![Entry { text: String::new(), lines_before: 0 }];
    let (mut moves, mut is_in_brackets) = (0, false);
    // The titles and the tags that may be comments, since the last move: where they begin, and their lines.
    let mut heading: Option<(usize, usize)> = None;
    for (number, line) in text.split_inclusive('\n').enumerate() {
        let (trimmed, entry) = (line.trim(), entries.last_mut().expect("there is a first"));
        let mut begins_game = false;
        if !is_in_brackets {
            let inside = trimmed.strip_prefix('[');
            let is_tag = pgn::tag(trimmed).is_some() || inside.is_some_and(movetext::is_tag);
            let found = moves_in(trimmed);
            let is_first_move = found > 0 && has_first_number(trimmed);
            begins_game = (moves > 0 && is_tag) || (moves > 1 && is_first_move);
            if inside.and_then(otg::split_tag).is_some()
                || (found == 0 && formats::is_title(trimmed))
            {
                heading.get_or_insert((entry.text.len(), number));
            } else if !trimmed.is_empty() && !begins_game {
                heading = None;
            }
            moves = if begins_game { found } else { moves + found };
        }
        if begins_game {
            let (at, lines_before) = heading.take().unwrap_or((entry.text.len(), number));
            let text = entry.text.split_off(at);
            entries.push(Entry { text, lines_before });
        }
        entries.last_mut().expect("there is a first").text += line;
        is_in_brackets = match line.rfind(['[', ']', '{', '}']) {
            Some(at) => line[at..].starts_with(['[', '{']),
            None => is_in_brackets,
        };
    }
    entries
}

fn after_name(line: &str) -> &str {
    movetext::named_line(line).map_or(line, |(_, moves)| moves.trim_start())
}

fn has_first_number(line: &str) -> bool {
    let mut scanner = Scanner::new(after_name(line));
    !scanner.rest.starts_with("1..") && scanner.move_number() == Some((1, true))
}

fn moves_in(line: &str) -> usize {
    let read_move =
        |scanner: &mut Scanner| scanner.written_move().or_else(|| pgn::seven_by_seven(scanner));
    let tokens = movetext::tokens(Span::new(after_name(line)), read_move);
    tokens.iter().filter(|(_, token)| matches!(token, Token::Move(_))).count()
}
