//! hnefatafl-rs's rows: `moves,captures by Black,captures by White,result`.

use super::{Span, movetext};
use crate::{
    Side,
    notation::scanner::{Scanner, is_separator},
    record::{
        Problem,
        transcript::{Statement, Token, Transcribed, Transcript},
    },
};

/// A row's moves and its result. Fields may be set apart in any usual way.
pub(super) fn row(line: &str) -> Option<(&str, Option<Statement>)> {
    let is_gap = |letter| is_separator(letter) || letter == '|';
    let pop = |text: &mut &str| {
        let trimmed = text.trim_end_matches(is_gap);
        let before = trimmed.trim_end_matches(|letter| !is_gap(letter));
        *text = before;
        trimmed[before.len()..].to_ascii_lowercase()
    };
    let (mut moves, mut with_result) = (line, line);
    let (statement, has_result) = match pop(&mut with_result).as_str() {
        "black" => (Some(Statement::Result(Some(Side::Attackers))), true),
        "white" => (Some(Statement::Result(Some(Side::Defenders))), true),
        "draw" => (Some(Statement::Result(None)), true),
        word => (None, word == "ongoing"),
    };
    if has_result {
        moves = with_result;
    }
    let has_counts = (0..2).all(|_| pop(&mut moves).parse::<u16>().is_ok());
    let moves = moves.trim_matches(is_gap);
    let mut first = Scanner::new(moves);
    let has_moves = first.written_move().is_some() || first.word(&["timeout"]);
    (has_counts && (has_moves || (moves.is_empty() && line.contains([',', ';', '\t', '|']))))
        .then_some((moves, statement))
}

pub(super) fn read(text: Span) -> Transcribed {
    if let Some(second) = text.lines().nth(1) {
        return Err(second.error(Problem::SecondRow));
    }
    let (moves, statement) = text.text.lines().next().and_then(row).unwrap_or_default();
    let mut tokens = movetext::tokens(Span { text: moves, ..text }, movetext::usual_move);
    tokens.extend(statement.map(|statement| (Some(text.line), Token::End(statement))));
    Ok(Transcript { tokens, ..Transcript::default() })
}
