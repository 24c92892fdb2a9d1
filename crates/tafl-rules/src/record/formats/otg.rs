//! OpenTafl's records: tags and then moves. A bare position or rules string may stand for its tag.

use super::{Span, has_ranks, movetext};
use crate::{
    Board, Game, Side, Variant,
    notation::scanner::Scanner,
    record::{
        Problem, RecordError, ending, opentafl,
        transcript::{Cause, Line, Statement, Token, Transcribed, Transcript},
    },
};

/// Holds a house game's rules, where OpenTafl's notation cannot say all of them.
pub(in crate::record) const EXACT_RULES: &str = "exact-rules";
/// The plies after which the game stands, where later ones were taken back.
pub(in crate::record) const STANDS_AFTER: &str = "stands-after";
pub(in crate::record) const START_COMMENT: &str = "start-comment";

struct Tag {
    name: String,
    value: String,
    line: Line,
}

struct Tags(Vec<Tag>);

pub(super) fn read(mut text: Span) -> Transcribed {
    let mut tags = Tags::read(&mut text)?;
    let mut transcript = tags.start()?;
    let stands_after =
        tags.take(STANDS_AFTER, |value| value.parse().or(Err(Problem::NoSuchPly)))?;
    let (result_line, winner) = tags.take("result", winner)?.unwrap_or_default();
    for Tag { name, value, line } in tags.0 {
        match name.as_str() {
            START_COMMENT => transcript.tokens.push((line, Token::StartComment(value))),
            _ => transcript.tags.push((name, value)),
        }
    }
    transcript.tokens.extend(movetext::typed_tokens(text));
    transcript.tokens.extend(stands_after.map(|(line, plies)| (line, Token::StandsAfter(plies))));
    // OpenTafl gives a resignation no mark but the result.
    let is_explained =
        transcript.tags.iter().any(|(name, text)| name == ending::TERMINATION && !text.is_empty());
    let plain = winner.map(|winner| match winner {
        Some(side) if !is_explained => Statement::Loss(Cause::Resignation, Some(!side)),
        _ => Statement::Result(winner),
    });
    let statement = ending::loss_in_tags(&transcript.tags, winner).or(plain);
    transcript.tokens.extend(statement.map(|statement| (result_line, Token::End(statement))));
    Ok(transcript)
}

/// The outer `None` is a result that is not known.
fn winner(value: &str) -> Result<Option<Option<Side>>, Problem> {
    match value {
        "1" | "+1" => Ok(Some(Some(Side::Attackers))),
        "-1" => Ok(Some(Some(Side::Defenders))),
        "0" => Ok(Some(None)),
        "?" | "" => Ok(None),
        _ => Err(Problem::UnknownResult("1, -1, 0 or ?")),
    }
}

pub(in crate::record) fn result_tag(game: &Game) -> &'static str {
    match game.result().map(|result| result.winner()) {
        Some(Some(Side::Attackers)) => "1",
        Some(Some(Side::Defenders)) => "-1",
        Some(None) => "0",
        None => "?",
    }
}

impl Tags {
    /// Leaves `text` at the moves.
    fn read(text: &mut Span) -> Result<Self, RecordError> {
        let mut tags = Vec::new();
        loop {
            text.skip_separators();
            let (rest, mut scanner) = (text.text, Scanner::new(text.text));
            let inside = movetext::enclosed(&mut scanner, '[', ']').map_err(|it| text.error(it))?;
            // Many tags may share one line, and looking for its end after each would be quadratic.
            let split = inside.is_none().then(|| rest.split_once('\n')).flatten();
            let (line, after_line) = split.unwrap_or((rest, ""));
            let (name, value, after) = if let Some(inside) = inside {
                let (name, value) = split_tag(inside).unwrap_or((START_COMMENT, inside));
                (name, value, scanner.rest)
            } else if line.starts_with('/') || (has_ranks(line) && !line.contains(':')) {
                ("position", line, after_line)
            } else if line.starts_with("dim:") || is_rules_string(line) {
                // A rules string may run over several lines, every word of which has a colon.
                let lines = rest
                    .split_inclusive('\n')
                    .take_while(|line| line.contains(':') && !line.starts_with('['));
                let (rules, after) = rest.split_at(lines.map(str::len).sum());
                ("rules", rules, after)
            } else if let Some((name, _)) = movetext::named_line(line).filter(|_| tags.is_empty()) {
                ("event", name, &rest[name.len() + 1..])
            } else {
                return Ok(Self(tags));
            };
            let value = opentafl::unescaped_tag(value.trim());
            tags.push(Tag { name: name.to_lowercase(), value, line: Some(text.line) });
            text.advance(after);
        }
    }

    /// The game and its start.
    fn start(&mut self) -> Transcribed {
        let variant = |value: &str| Ok(value.parse::<Variant>()?);
        let (exact, nearest) = (self.take(EXACT_RULES, variant)?, self.take("rules", variant)?);
        // Other programs write a name here, which says less than their rules string does.
        let is_ours = |tag: &Tag| tag.name == "variant" && Variant::by_id(&tag.value).is_some();
        let named = match nearest.is_none() || self.0.iter().any(is_ours) {
            true => self.take("variant", variant)?,
            false => None,
        };
        let position = self.take("position", |value| Ok(value.parse::<Board>()?))?;
        Ok(Transcript {
            board: position.or(nearest.as_ref().map(|(line, it)| (*line, it.layout().clone()))),
            to_move: nearest.as_ref().map(|(_, variant)| variant.rules().first),
            variant: named.or(exact).or(nearest).map(|(_, variant)| variant),
            ..Transcript::default()
        })
    }

    fn take<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Result<Option<(Line, T)>, RecordError> {
        let mut found = self.0.extract_if(.., |tag| tag.name == name);
        match (found.next(), found.next()) {
            (_, Some(second)) => Err(Problem::RepeatedTag(name).at(second.line)),
            (Some(Tag { value, line, .. }), None) => {
                read(&value).map(|value| Some((line, value))).map_err(|problem| problem.at(line))
            }
            (None, None) => Ok(None),
        }
    }
}

pub(in crate::record) fn split_tag(inside: &str) -> Option<(&str, &str)> {
    let (name, value) = inside.split_once(':')?;
    let name = name.trim();
    (!name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)))
    .then_some((name, value))
}

fn is_rules_string(line: &str) -> bool {
    line.split_whitespace().all(|word| word.contains(':')) && line.to_lowercase().contains("dim:")
}
