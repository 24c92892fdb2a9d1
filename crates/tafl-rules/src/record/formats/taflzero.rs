//! TaflZero's positions and its `position` command. Its game is Copenhagen.

use super::{Span, built_in, has_ranks, movetext};
use crate::{
    Board, BoardError, Side,
    notation::scanner::{Scanner, is_separator},
    record::{
        Problem, RecordError,
        transcript::{Transcribed, Transcript},
    },
};

/// Takes a line in lower case.
pub(super) fn begins(line: &str) -> bool {
    let mut words = line.split(is_separator).filter(|word| !word.is_empty());
    let is_fen = |word: &str| {
        has_ranks(word)
            && word.contains(['a', 'd'])
            && word.chars().all(|letter| letter.is_ascii_digit() || "adk/".contains(letter))
    };
    match (words.next(), words.next()) {
        (Some("position"), Some("startpos" | "fen")) => true,
        (first, _) => first.is_some_and(is_fen),
    }
}

pub(super) fn read(mut text: Span) -> Transcribed {
    let mut transcript = Transcript::of(built_in("copenhagen"));
    skip(&mut text, "position");
    if !skip(&mut text, "startpos") {
        skip(&mut text, "fen");
        text = set_up(&mut transcript, text)?;
    }
    skip(&mut text, "moves");
    transcript.tokens = movetext::tokens(text, movetext::usual_move);
    Ok(transcript)
}

/// Reads a board and the side to move, and returns what follows them.
pub(super) fn set_up<'a>(
    transcript: &mut Transcript,
    mut text: Span<'a>,
) -> Result<Span<'a>, RecordError> {
    text.skip_separators();
    let (ranks, after) =
        text.text.split_at(text.text.find(is_separator).unwrap_or(text.text.len()));
    transcript.board = Some((Some(text.line), board(ranks).map_err(|it| text.error(it))?));
    text.advance(after);
    let sides = [("a", Side::Attackers), ("d", Side::Defenders)];
    let side = sides.into_iter().find(|(letter, _)| skip(&mut text, letter));
    let missing = || Problem::NoSideToMove;
    transcript.to_move = Some(side.ok_or_else(|| text.error(missing()))?.1);
    Ok(text)
}

/// Top rank first, with `a`, `d` and `k` in either case.
pub(super) fn board(ranks: &str) -> Result<Board, BoardError> {
    let ours = ranks.to_ascii_lowercase().replace('a', "t").replace('d', "T").replace('k', "K");
    ours.rsplit('/').collect::<Vec<_>>().join("/").parse()
}

fn skip(text: &mut Span, word: &str) -> bool {
    let mut scanner = Scanner::new(text.text);
    scanner.skip_separators();
    scanner.word(&[word]).then(|| text.advance(scanner.rest)).is_some()
}
