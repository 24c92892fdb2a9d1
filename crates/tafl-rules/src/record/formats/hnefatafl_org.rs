//! hnefatafl.org's boards, and the commands of its text protocol.

use super::{Span, built_in};
use crate::{
    Move, NotationError, Variant,
    notation::scanner::{Scanner, WrittenMove, is_separator},
    record::{
        Problem,
        transcript::{Cause, Statement, Token, Transcribed, Transcript},
    },
};

const THIRTEEN: &str = "/3ttttttt3/6t6/13/t5T5t/t5T5t/t4TTT4t/tt1TTTKTTT1tt/t4TTT4t/t5T5t/t5T5t\
    /13/6t6/3ttttttt3/";

/// The game that the site plays on a board of this size.
pub(super) fn variant(size: u64) -> Result<Variant, Problem> {
    let copenhagen = built_in("copenhagen");
    match size {
        7 => Ok(built_in("brandubh")),
        11 => Ok(copenhagen),
        13 => Ok(Variant::new("Copenhagen 13×13", THIRTEEN.parse()?, *copenhagen.rules())?),
        _ => Err(Problem::OrgSize(size.to_string())),
    }
}

/// The words of a `play` or `board_size` command, without the server's `game N` in front.
pub(super) fn command(line: &str) -> Option<Vec<&str>> {
    let mut words: Vec<_> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    if words.len() > 2 && words[0] == "game" {
        words.drain(..2);
    }
    matches!(words[..], ["board_size", _] | ["play", "attacker" | "defender", _, ..])
        .then_some(words)
}

pub(super) fn read_protocol(text: Span) -> Transcribed {
    let mut transcript = Transcript::of(built_in("copenhagen"));
    // `=` is the answer to a command that was accepted.
    for line in text.lines().filter(|line| line.text != "=") {
        let lower = line.text.to_ascii_lowercase();
        let token = match command(&lower).as_deref() {
            Some(["board_size", size]) if transcript.tokens.is_empty() => {
                let variant = variant(size.parse().unwrap_or_default());
                transcript.variant = Some(variant.map_err(|problem| line.error(problem))?);
                continue;
            }
            Some(["play", side, "resigns", ..]) => {
                Some(Token::End(Statement::Loss(Cause::Resignation, Scanner::new(side).side())))
            }
            Some(["play", side, from, to]) => {
                // On 7×7 a square may begin with 0.
                let [from, to] = [from, to].map(|name| name.trim_start_matches('0').parse().ok());
                let side = Scanner::new(side).side();
                from.zip(to)
                    .map(|(from, to)| Token::Move(WrittenMove { side, ..Move { from, to }.into() }))
            }
            _ => None,
        };
        let unreadable = || NotationError::new(line.text, "a command such as play attacker d1 d3");
        let token = token.unwrap_or_else(|| Token::Invalid(unreadable().into()));
        transcript.tokens.push((Some(line.line), token));
    }
    Ok(transcript)
}
