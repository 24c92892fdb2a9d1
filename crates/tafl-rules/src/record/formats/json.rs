//! One game as a JSON object, from hnefatafl.org, tafl-database or PlayTaflOnline.

use serde_json::Value;

use super::{Span, built_in, hnefatafl_org, movetext, pgn, play_tafl_online, taflzero};
use crate::{
    Variant,
    notation::scanner::Scanner,
    record::{
        Problem, ending,
        transcript::{Line, Statement, Token, Transcribed, Transcript},
    },
};

/// A field whose name is in either case.
pub(super) fn field<'a>(object: &'a Value, name: &str) -> Option<&'a Value> {
    let found = object.as_object()?.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
    found.map(|(_, value)| value).filter(|value| !value.is_null())
}

pub(super) fn text<'a>(object: &'a Value, name: &str) -> Option<&'a str> {
    field(object, name)?.as_str().map(str::trim)
}

/// Whether a line opens an object, or a list of them.
pub(super) fn begins(line: &str) -> bool {
    let rest = line.strip_prefix('[').unwrap_or(line).trim_start();
    line == "[" || rest.strip_prefix('{').is_some_and(|it| it.trim().is_empty() || it.contains('"'))
}

pub(super) fn read(span: Span) -> Transcribed {
    let value: Value = serde_json::from_str(span.text)
        .map_err(|error| Problem::Damaged(error.to_string()).unplaced())?;
    let game = match value.as_array().map(Vec::as_slice) {
        Some([only]) => only,
        _ => &value,
    };
    let transcript = if field(game, "Move").is_some() {
        play_tafl_online::read(game)
    } else if let Some(moves) = text(game, "moves") {
        of_hnefatafl_org(game, moves)
    } else if let Some(moves) = text(game, "game") {
        of_tafl_database(game, moves)
    } else {
        Err(Problem::OtherJson)
    };
    transcript.map_err(Problem::unplaced)
}

fn of_hnefatafl_org(game: &Value, moves: &str) -> Result<Transcript, Problem> {
    let start = text(game, "start").map(taflzero::board).transpose()?;
    let size = field(game, "dim").and_then(Value::as_u64);
    let size = size.or(start.as_ref().map(|board| board.size().into())).unwrap_or(11);
    let usual = match text(game, "variant").filter(|it| !it.eq_ignore_ascii_case("copenhagen")) {
        Some(name) => name.parse()?,
        None => hnefatafl_org::variant(size)?,
    };
    let mut rules = *usual.rules();
    for (name, rule) in [("sw", &mut rules.shieldwall), ("efe", &mut rules.exit_fort)] {
        *rule &= field(game, name).and_then(Value::as_bool).unwrap_or(true);
    }
    let variant = usual.with_rules(usual.name(), rules).map(Variant::or_built_in)?;
    let mut transcript =
        Transcript { board: start.map(|it| (None, it)), ..Transcript::of(variant) };
    for side in ["attackers", "defenders"] {
        transcript.tag(side, text(game, side).unwrap_or_default());
    }
    // On 7×7 every square, that of a capture too, may begin with 0.
    let is_padded = pgn::seven_by_seven(&mut Scanner::new(moves)).is_some();
    transcript.tokens = tokens(&if is_padded { moves.replace('0', "") } else { moves.to_owned() });
    Ok(transcript)
}

fn of_tafl_database(game: &Value, moves: &str) -> Result<Transcript, Problem> {
    let mut transcript = match text(game, "variant") {
        None => Transcript::default(),
        Some(name) if name.eq_ignore_ascii_case("copenhagenhnefatafl") => {
            Transcript::of(built_in("copenhagen"))
        }
        Some(name) => {
            return Err(Problem::UnknownDatabaseVariant(format!("{name:.40?}")));
        }
    };
    for (side, colour) in [("attackers", "black"), ("defenders", "white")] {
        transcript.tag(side, text(game, colour).unwrap_or_default());
    }
    transcript.tokens = tokens(moves);
    if let Some(word) = text(game, "winner").filter(|word| !word.is_empty()) {
        let mut scanner = Scanner::new(word);
        let winner = scanner.side().map(Some).or_else(|| ending::result(&mut scanner));
        let winner = winner.ok_or(Problem::UnknownResult("white, black or draw"))?;
        transcript.tokens.push((None, Token::End(Statement::Result(winner))));
    }
    Ok(transcript)
}

/// The lines within a string are not the file's.
fn tokens(moves: &str) -> Vec<(Line, Token)> {
    let tokens = movetext::tokens(Span::new(moves), movetext::usual_move);
    tokens.into_iter().map(|(_, token)| (None, token)).collect()
}
