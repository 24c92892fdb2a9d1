//! PlayTaflOnline's JSON, whose rules are numbered fields and whose moves are newest first.

use serde_json::Value;

use super::{
    built_in,
    json::{field, text},
};
use crate::{
    Move,
    Side::{Attackers, Defenders},
    Square, Variant,
    record::{
        Problem,
        transcript::{Cause, Statement, Token, Transcript},
    },
};

/// Each field, and the entries of a rules string that its numbers stand for.
const RULES: [(&str, &[&str]); 9] = [
    ("Objective", &["esc:e cor:", "esc:c"]),
    ("KingCapture", &["ks:w", "ks:c", "ks:s", "ks:m"]),
    ("KingStrength", &["ka:y", "ka:n", "ka:h", "ka:a"]),
    ("Throne", &["cen:", "cens:K", "cens:", "cens: cenp:K", "cens: cenp:"]),
    ("Hostile", &["cenh: cenhe:", ""]),
    ("Speed", &["", "spd:0,0,0,0,0,0,0,1", "spd:1,1,1,1,1,1,1,0", "spd:1"]),
    ("Surround", &["surf:y", "surf:n"]),
    ("ExitFort", &["efe:n", "efe:y"]),
    ("ShieldWall", &["sw:n", "sw:s"]),
];

pub(super) fn read(game: &Value) -> Result<Transcript, Problem> {
    let mut transcript = Transcript::of(variant(game)?);
    for (side, name) in [("attackers", "Attacker"), ("defenders", "Defender")] {
        transcript.tag(side, text(game, name).unwrap_or_default());
    }
    let moves = field(game, "Move").and_then(Value::as_array).ok_or_else(|| unknown("Move"))?;
    for entry in moves.iter().rev() {
        let numbers = ["MoveX", "MoveY", "MoveXTo", "MoveYTo"].map(|name| number(entry, name));
        let squares = numbers.map(|it| u8::try_from(it?).ok().filter(|&line| line < 26));
        if let [Some(file), Some(rank), Some(to_file), Some(to_rank)] = squares {
            let mv = Move { from: Square::new(file, rank), to: Square::new(to_file, to_rank) };
            transcript.tokens.push((None, Token::Move(mv.into())));
        } else if !numbers.contains(&Some(-1)) {
            return Err(unknown("move"));
        }
    }
    let statement = match moves.first().and_then(|last| number(last, "EndState")) {
        Some(1) => Statement::Result(Some(Attackers)),
        Some(2) => Statement::Result(Some(Defenders)),
        Some(3) => Statement::Result(None),
        Some(4) => Statement::Loss(Cause::Resignation, Some(Defenders)),
        Some(5) => Statement::Loss(Cause::Resignation, Some(Attackers)),
        Some(6) => Statement::Loss(Cause::Timeout, Some(Defenders)),
        Some(7) => Statement::Loss(Cause::Timeout, Some(Attackers)),
        _ => return Ok(transcript),
    };
    transcript.tokens.push((None, Token::End(statement)));
    Ok(transcript)
}

fn variant(game: &Value) -> Result<Variant, Problem> {
    let name = text(game, "Layout").unwrap_or_default();
    let with_layout = built_in(match name.to_ascii_lowercase().trim_start_matches("hh") {
        "tablut" | "seabattletablut" => "tablut",
        "brandubh" | "magpie" => "brandubh",
        "fetlar" | "copenhagen" | "hnefatafl" => "copenhagen",
        "lewiscross" => "tawlbwrdd",
        "aleaevangelii" => "alea-evangelii",
        _ => return Err(unknown(&format!("layout {name:.40?}"))),
    });
    let layout = with_layout.layout();
    let mut rules = format!("dim:{} name:{name} start:{layout}", layout.size());
    for (name, entries) in RULES {
        // The oldest games lack the newest fields.
        let index = field(game, name).map_or(Some(0), Value::as_u64);
        let entry = index.and_then(|it| entries.get(usize::try_from(it).ok()?));
        rules = format!("{rules} {}", entry.ok_or_else(|| unknown(name))?);
    }
    Ok(rules.parse()?)
}

fn number(object: &Value, name: &str) -> Option<i64> {
    field(object, name)?.as_i64()
}

fn unknown(what: &str) -> Problem {
    Problem::UnknownField(what.to_owned())
}
