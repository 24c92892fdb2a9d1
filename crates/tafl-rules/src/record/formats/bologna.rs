//! The log file or the console text of the server of Bologna's Tablut Challenge.

use super::{Span, built_in};
use crate::{
    Move, NotationError, Side,
    notation::scanner::WrittenMove,
    record::{
        Problem,
        transcript::{Cause, Statement, Token, Transcribed, Transcript},
    },
};

/// The server's other games, by the classes that write to its log.
const OTHER_GAMES: [&str; 2] = [".gametablut", ".gamemoderntablut"];

pub(super) fn is_log(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    lower.contains("it.unibo.ai.") || lower.lines().any(|line| written_move(line).is_some())
}

pub(super) fn read(text: Span) -> Transcribed {
    let (mut transcript, mut last) = (Transcript::of(built_in("ashton")), None);
    for line in text.lines() {
        let lower = line.text.to_ascii_lowercase();
        let token = match lower.as_str() {
            text if OTHER_GAMES.iter().any(|class| text.contains(class)) => {
                return Err(line.error(Problem::NotAshton));
            }
            // The console shows a move, and then the log's own line for it.
            text if let Some(written) = written_move(text) => match written {
                Ok(written) if last.replace(written.mv) == Some(written.mv) => continue,
                Ok(written) => Token::Move(written),
                Err(error) => Token::Invalid(error.into()),
            },
            "ww" | "result: player white win" => {
                Token::End(Statement::Result(Some(Side::Defenders)))
            }
            "bw" | "result: player black win" => {
                Token::End(Statement::Result(Some(Side::Attackers)))
            }
            "d" | "result: draw" => Token::End(Statement::Result(None)),
            "timeout!!!!" => Token::End(Statement::Loss(Cause::Timeout, None)),
            _ => {
                if let Some((_, names)) = line.text.split_once("Players:")
                    && let [white, _, black] = names.split_whitespace().collect::<Vec<_>>()[..]
                {
                    transcript.tag("attackers", black);
                    transcript.tag("defenders", white);
                }
                continue;
            }
        };
        transcript.tokens.push((Some(line.line), token));
    }
    Ok(transcript)
}

/// `turn: w pawn from e3 to f3`
fn written_move(line: &str) -> Option<Result<WrittenMove, NotationError>> {
    let words: Vec<_> = line.split_once("turn:")?.1.split_whitespace().collect();
    let [side, "pawn", "from", from, "to", to] = words[..] else { return None };
    let side = Some(if side == "w" { Side::Defenders } else { Side::Attackers });
    Some(format!("{from}-{to}").parse().map(|mv: Move| WrittenMove { side, ..mv.into() }))
}
