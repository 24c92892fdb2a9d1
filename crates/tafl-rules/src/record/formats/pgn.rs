//! Tags and moves after chess's PGN, as hnefatafl.org, playtafl.com and chess players write them.

use super::{Span, hnefatafl_org, movetext, taflzero};
use crate::{
    Move,
    notation::scanner::{Scanner, WrittenMove},
    record::{
        Problem, ending,
        transcript::{Statement, Token, Transcribed, Transcript},
    },
};

/// The name and the value of the `[Name "value"]` that a text begins with, and what follows it.
pub(in crate::record) fn tag(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.strip_prefix('[')?;
    let (name, rest) =
        text.split_at(text.find(|it: char| !it.is_ascii_alphanumeric() && it != '_')?);
    let quoted = rest.trim_start_matches([' ', '\t']).strip_prefix(['"', '“'])?;
    let ends = |&(at, _): &(usize, &str)| quoted[..at].trim_end().ends_with(['"', '”']);
    let (end, _) = quoted.match_indices(']').find(ends)?;
    let mut value = quoted[..end].trim_end().chars();
    value.next_back();
    (!name.is_empty()).then_some((name, value.as_str(), &quoted[end + 1..]))
}

pub(super) fn read(mut text: Span) -> Transcribed {
    let (mut transcript, mut site, mut result) = (Transcript::default(), "", None);
    while let Some((name, value, after)) = tag(text.text) {
        let name = name.to_ascii_lowercase();
        match name.as_str() {
            "white" => transcript.tag("defenders", value),
            "black" => transcript.tag("attackers", value),
            "result" if matches!(value, "*" | "?" | "") => {}
            "result" => {
                let unknown = text.error(Problem::UnknownResult("1-0, 0-1, 1/2-1/2 or *"));
                result =
                    Some((text.line, ending::result(&mut Scanner::new(value)).ok_or(unknown)?));
            }
            "variant" => transcript.variant = Some(value.parse().map_err(|it| text.error(it))?),
            "fen" => _ = taflzero::set_up(&mut transcript, Span { text: value, ..text })?,
            // These would be taken for the tags of an `.otg` record.
            "rules" | "position" => {}
            _ => transcript.tag(&name, &value.replace("\\\"", "\"")),
        }
        site = if name == "site" { value } else { site };
        text.advance(after);
        text.skip_separators();
    }
    let is_seven = text.text.split_whitespace().take(2).any(|word| {
        let word = word.rsplit('.').next().unwrap_or_default();
        seven_by_seven(&mut Scanner::new(word)).is_some()
    });
    // A file that is all in capitals says nothing by them.
    let is_thirteen = site == "hnefatafl.org"
        && text.text.chars().find(char::is_ascii_alphabetic).is_some_and(char::is_uppercase);
    let lower = site.to_lowercase();
    if is_seven || ["hnefatafl.org", "playtafl.com"].iter().any(|name| lower.contains(name)) {
        let size = if is_seven { 7 } else { 11 + 2 * u64::from(is_thirteen) };
        transcript.variant = transcript.variant.or(hnefatafl_org::variant(size).ok());
    }
    transcript.tokens =
        movetext::tokens(text, if is_seven { seven_by_seven } else { movetext::usual_move });
    let (line, winner) = result.unzip();
    let statement =
        ending::loss_in_tags(&transcript.tags, winner).or(winner.map(Statement::Result));
    transcript.tokens.extend(statement.map(|statement| (line, Token::End(statement))));
    Ok(transcript)
}

/// `0d20c2` is d2-c2.
pub(in crate::record) fn seven_by_seven(scanner: &mut Scanner) -> Option<WrittenMove> {
    scanner.move_with(|scanner| {
        let mut square = || {
            let name = scanner.rest.strip_prefix('0')?.get(..2)?;
            scanner.rest = &scanner.rest[3..];
            scanner.dash();
            name.parse().ok()
        };
        Some(Move { from: square()?, to: square()? })
    })
}
