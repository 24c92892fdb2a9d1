//! Moves with their numbers, comments, variations and result, as most formats write them.

use super::Span;
use crate::{
    Move, NotationError, Square,
    notation::scanner::{Scanner, WrittenMove, is_separator},
    record::{
        Problem, ending,
        transcript::{Line, Token},
    },
};

pub(in crate::record) type ReadMove = fn(&mut Scanner) -> Option<WrittenMove>;

pub(in crate::record) fn usual_move(scanner: &mut Scanner) -> Option<WrittenMove> {
    scanner.written_move()
}

/// `i6-g` or `d5-7`: the target gives only what changes.
fn short_move(scanner: &mut Scanner) -> Option<WrittenMove> {
    scanner.move_with(|scanner| {
        let from = scanner.square().filter(|_| scanner.dash())?;
        let to = match scanner.rank() {
            Some(rank) => Square::new(from.file(), rank),
            None => Square::new(scanner.file()?, from.rank()),
        };
        Some(Move { from, to })
    })
}

/// As [`tokens`], with moves in the usual form or all in the short one. A single short move is more
/// likely a slip.
pub(super) fn typed_tokens(text: Span) -> Vec<(Line, Token)> {
    let moves = |tokens: &[(Line, Token)]| {
        tokens.iter().filter(|(_, token)| matches!(token, Token::Move(_))).count()
    };
    let usual = tokens(text, usual_move);
    let short = (moves(&usual) == 0).then(|| tokens(text, short_move));
    short.filter(|short| moves(short) > 1).unwrap_or(usual)
}

/// The last token is `Invalid` if something could not be read.
pub(in crate::record) fn tokens(mut text: Span, read_move: ReadMove) -> Vec<(Line, Token)> {
    let mut tokens = Vec::new();
    loop {
        text.skip_separators();
        let mut scanner = Scanner::new(text.text);
        if text.text.is_empty() {
            return tokens;
        }
        match token(&mut scanner, read_move) {
            Ok(token) => tokens.extend(token.map(|token| (Some(text.line), token))),
            Err(problem) => {
                tokens.push((Some(text.line), Token::Invalid(problem)));
                return tokens;
            }
        }
        text.advance(scanner.rest);
    }
}

/// `None` is something that says nothing.
fn token(scanner: &mut Scanner, read_move: ReadMove) -> Result<Option<Token>, Problem> {
    Ok(Some(if let Some(inside) = enclosed(scanner, '[', ']')? {
        if is_tag(inside) {
            return Err(Problem::SecondGame);
        }
        Token::Comment(inside.to_owned())
    } else if let Some(inside) = enclosed(scanner, '{', '}')? {
        Token::Comment(inside.replace('|', "/"))
    } else if let Some(written) = labelled_move(scanner, read_move) {
        Token::Move(written)
    } else if let Some(address) = scanner.variation_address() {
        scanner.skip_separators();
        Token::Variation { address, skips_first: scanner.dots() }
    } else if let Some((number, is_marked)) = scanner.move_number() {
        Token::Number { number, is_marked }
    } else if scanner.word(&["---"]) {
        Token::Resign
    } else if let Some(statement) = ending::statement(scanner) {
        Token::End(statement)
    } else if scanner.dots() || scanner.word(&["*"]) {
        return Ok(None);
    } else {
        let word = scanner.rest.split(is_separator).next().unwrap_or_default();
        let jumps = word.contains(['^', '=']) && word.ends_with(|last: char| last.is_ascii_digit());
        return Err(if jumps { Problem::Jump } else { NotationError::not_a_move(word).into() });
    }))
}

/// A move, perhaps after `White:` or `Black:`.
fn labelled_move(scanner: &mut Scanner, read_move: ReadMove) -> Option<WrittenMove> {
    read_move(scanner).or_else(|| {
        scanner.attempt(|scanner| {
            let side = scanner.side();
            scanner.rest = scanner.rest.trim_start_matches(' ');
            scanner.eat(":");
            scanner.skip_separators();
            Some(WrittenMove { side, ..side.and_then(|_| read_move(scanner))? })
        })
    })
}

/// The inside of the brackets that stand next.
pub(super) fn enclosed<'a>(
    scanner: &mut Scanner<'a>,
    open: char,
    close: char,
) -> Result<Option<&'a str>, Problem> {
    let Some(rest) = scanner.rest.strip_prefix(open) else { return Ok(None) };
    let (inside, after) = rest.split_once(close).ok_or(Problem::Unclosed(open))?;
    scanner.rest = after;
    Ok(Some(inside))
}

/// Whether what stands in brackets is a tag with which a record begins, and no comment.
pub(in crate::record) fn is_tag(inside: &str) -> bool {
    let names = ["rules", "variant", "position", "result", "event", "date"];
    !inside.contains('|')
        && inside.split_once(':').is_some_and(|(name, value)| {
            names.iter().any(|tag| name.eq_ignore_ascii_case(tag)) && !value.starts_with(' ')
        })
}

/// `A name: 1.h1-h3 …`, as the name and the moves.
pub(in crate::record) fn named_line(line: &str) -> Option<(&str, &str)> {
    line.match_indices(':').map(|(at, _)| (&line[..at], &line[at + 1..])).find(|(name, moves)| {
        let mut scanner = Scanner::new(moves.trim_start());
        let is_first = scanner.move_number() == Some((1, true));
        scanner.skip_separators();
        is_first && scanner.written_move().is_some() && !name.contains('[')
    })
}

pub(super) fn is_readable(line: &str) -> bool {
    !matches!(tokens(Span::new(line), usual_move).last(), Some((_, Token::Invalid(_))))
}
