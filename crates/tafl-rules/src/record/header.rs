//! All that comes before the moves: a title, tags, or a bare position or rules string.

use super::{Problem, Record, RecordError, text::Source};
use crate::{
    Board, Game, Position, Repetition, Side, Variant,
    notation::scanner::{Scanner, is_separator},
};

/// Holds a house game's rules, where OpenTafl's notation cannot say all of them.
pub(super) const EXACT_RULES: &str = "exact-rules";
/// The plies after which the game stands, where later ones were taken back.
pub(super) const STANDS_AFTER: &str = "stands-after";
pub(super) const START_COMMENT: &str = "start-comment";

struct Tag<'a> {
    name: String,
    value: &'a str,
    /// The text from the tag on, which places an error.
    at: &'a str,
}

pub(super) struct Header<'a> {
    source: &'a Source,
    tags: Vec<Tag<'a>>,
}

impl<'a> Header<'a> {
    /// The header, and the text after it.
    pub(super) fn read(source: &'a Source) -> Result<(Self, &'a str), RecordError> {
        let (mut tags, mut titles) = (Vec::new(), Vec::new());
        let mut rest = source.text.as_str();
        loop {
            rest = rest.trim_start_matches(is_separator);
            // Many tags may share one line, and looking for its end after each would be quadratic.
            let split = if rest.starts_with('[') { None } else { rest.split_once('\n') };
            let (line, after_line) = split.unwrap_or((rest, ""));
            let (name, value, after) = if let Some((inside, after)) = source.bracket(rest)? {
                let (name, value) = split_tag(inside).unwrap_or((START_COMMENT, inside));
                (name, value, after)
            } else if line.starts_with('/') || (has_ranks(line) && !line.contains(':')) {
                ("position", line, after_line)
            } else if line.starts_with("dim:") || is_rules_string(line) {
                // A rules string may run over several lines, every word of which has a colon.
                let lines = rest
                    .split_inclusive('\n')
                    .take_while(|line| line.contains(':') && !line.starts_with('['));
                let (rules, after) = rest.split_at(lines.map(str::len).sum());
                ("rules", rules, after)
            } else if tags.is_empty()
                && Record::is_title(line)
                && after_line.contains(|letter| !is_separator(letter))
            {
                titles.push(line.trim_end_matches(is_separator));
                rest = after_line;
                continue;
            } else {
                break;
            };
            tags.push(Tag { name: name.to_lowercase(), value: value.trim(), at: rest });
            rest = after;
        }
        if let Some(&value) = titles.first().filter(|_| tags.iter().all(|tag| tag.name != "event"))
        {
            tags.push(Tag { name: "event".to_owned(), value, at: &source.text });
        }
        Ok((Self { source, tags }, rest))
    }

    /// The game before the first move of the text.
    pub(super) fn start(&mut self, fallback: &Game) -> Result<Game, RecordError> {
        let exact: Option<Variant> = self.take(EXACT_RULES, |value| Ok(value.parse()?))?;
        let nearest: Option<Variant> = self.take("rules", |value| Ok(value.parse()?))?;
        // Other programs write a name here, which says less than their rules string does.
        let is_ours = |tag: &Tag| tag.name == "variant" && Variant::by_id(tag.value).is_some();
        let named = if nearest.is_none() || self.tags.iter().any(is_ours) {
            self.take("variant", |value| Ok(value.parse::<Variant>()?))?
        } else {
            None
        };
        let variant = named.or(exact).or(nearest.clone());
        let opening = nearest.as_ref().or(variant.as_ref());
        let to_move =
            opening.map_or(fallback.position().to_move(), |opening| opening.rules().first);
        let rules = variant.as_ref().unwrap_or(fallback.position().variant());
        let set_up = |board: Board| Ok(Position::from_setup(rules.clone(), board, to_move)?);
        Ok(match (self.take("position", |value| set_up(value.parse()?))?, opening) {
            (Some(position), _) => position.into(),
            (None, Some(opening)) => set_up(opening.layout().clone())
                .map_err(|problem| self.source.error(&self.source.text, problem))?
                .into(),
            (None, None) => fallback.clone(),
        })
    }

    /// Checks the result against the moves, and hands the other tags to the record.
    pub(super) fn finish(mut self, record: &mut Record) -> Result<(), RecordError> {
        let game = &mut record.game;
        self.take(STANDS_AFTER, |value| {
            let node = value.parse().ok().and_then(|plies: usize| game.line().get(plies).copied());
            node.and_then(|node| game.go_to(node).ok()).ok_or(Problem::NoSuchPly)
        })?;
        let agreed_draw = self.take("result", |value| {
            let winner = match value {
                "1" | "+1" => Some(Side::Attackers),
                "-1" => Some(Side::Defenders),
                "0" => None,
                "?" | "" => return Ok(false),
                _ => return Err(Problem::UnknownResult),
            };
            match (game.outcome(), winner) {
                (Some(outcome), _) if outcome.winner != winner => {
                    Err(Problem::WrongResult(outcome))
                }
                (Some(_), _) => Ok(false),
                (None, None) => Ok(true),
                // Whether by resignation or on time, the loser stopped before the rules did.
                (None, Some(winner)) => {
                    game.resign(!winner).map(|()| false).or(Err(Problem::LateResignation))
                }
            }
        })?;
        for Tag { name, value, .. } in self.tags {
            if name == START_COMMENT {
                super::moves::annotate(&mut record.comments, 0, value);
            } else {
                record.tags.push((name, value.to_owned()));
            }
        }
        record
            .tags
            .extend((agreed_draw == Some(true)).then(|| ("result".to_owned(), "0".to_owned())));
        Ok(())
    }

    fn take<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Result<T, Problem>,
    ) -> Result<Option<T>, RecordError> {
        let mut found = self.tags.extract_if(.., |tag| tag.name == name);
        match (found.next(), found.next()) {
            (_, Some(second)) => Err(self.source.error(second.at, Problem::RepeatedTag(name))),
            (Some(tag), None) => {
                read(tag.value).map(Some).map_err(|problem| self.source.error(tag.at, problem))
            }
            (None, None) => Ok(None),
        }
    }
}

fn split_tag(inside: &str) -> Option<(&str, &str)> {
    let (name, value) = inside.split_once(':')?;
    let name = name.trim();
    (!name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)))
    .then_some((name, value))
}

impl Record {
    /// Whether a line is a title: words that say nothing which would change the game.
    pub fn is_title(line: &str) -> bool {
        let is_long =
            |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() >= 3;
        let first_word = line.trim_start_matches(|letter: char| !letter.is_alphabetic());
        let has_move =
            line.split(is_separator).any(|word| Scanner::new(word).written_move().is_some());
        let lower = line.to_lowercase();
        let is_play = has_move || Scanner::new(first_word).resembles_move();
        let is_setup = has_ranks(line)
            || ["[", "]", "dim:", "variant:", "position:", "rules:"]
                .iter()
                .any(|key| lower.contains(key));
        !is_play && !is_setup && line.split(|letter: char| !letter.is_alphanumeric()).any(is_long)
    }
}

fn has_ranks(line: &str) -> bool {
    line.split_whitespace().any(|word| word.matches('/').count() >= 4 && !word.contains("//"))
}

fn is_rules_string(line: &str) -> bool {
    line.split_whitespace().all(|word| word.contains(':')) && line.to_lowercase().contains("dim:")
}

pub(super) fn without_repetition(game: Game) -> Result<Game, Problem> {
    let (start, variant) = (game.position().rewound_to(0), game.position().variant());
    let mut rules = *variant.rules();
    rules.repetition = Repetition::Allowed;
    let (layout, special) = (variant.layout().clone(), variant.special_squares().clone());
    let relaxed = Variant::with_special_squares(variant.name(), layout, rules, special)?;
    let mut position = Position::from_setup(relaxed, start.board().clone(), start.to_move())?;
    game.position().history().for_each(|ply| position.play_unchecked(ply.mv));
    let mut relaxed = Game::from(position);
    game.resigned()
        .map_or(Ok(()), |side| relaxed.resign(side))
        .or(Err(Problem::LateResignation))?;
    Ok(relaxed)
}
