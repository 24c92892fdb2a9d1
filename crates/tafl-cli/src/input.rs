//! Reads a file as people's editors save it.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use tafl_engine::Net;
use tafl_rules::{Reader, Reading, Record, Side, Variant};

use crate::{Result, output};

/// The limit counts UTF-8. In UTF-16 a record is twice as long.
const MOST_BYTES: u64 = 2 * Record::MAX_FILE_BYTES as u64 + 2;

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        let (game, file) = (Record::MAX_BYTES >> 20, Record::MAX_FILE_BYTES >> 20);
        let limit = format!("{game} MiB for a game, and {file} MiB for a file of many");
        return Err(format!("it is larger than the limit of {limit}").into());
    }
    Ok(Record::decode(&bytes)?)
}

/// A game, and the one that it was taken for if that is not the usual one.
pub struct ReadGame {
    pub record: Record,
    pub assumed: Option<Variant>,
}

/// Reads one game, whose text has `lines_before` it in its file. An assumption is noted on standard error.
pub fn read_game(reader: &Reader, text: &str, lines_before: usize) -> Result<ReadGame> {
    let place =
        if lines_before > 0 { format!("line {}: ", lines_before + 1) } else { String::new() };
    match reader.read(text) {
        Reading::Whole(record) => Ok(ReadGame { record, assumed: None }),
        Reading::Assumed(record) => {
            let start = record.game.position().rewound_to(0);
            // Without repetition the game is a house game, which keeps the name.
            let named = Variant::all().iter().find(|it| it.name() == start.variant().name());
            let is_usual = (start.variant().name(), start.to_move())
                == (Variant::tablut().name(), Side::Defenders);
            let assumed = named.filter(|_| reader.tries_other_games && !is_usual).cloned();
            if let Some(variant) = &assumed {
                let (id, first) = (variant.id(), start.to_move());
                output::note(&format!(
                    "{place}no game is named; read as {id}, with the {first} first"
                ));
            }
            Ok(ReadGame { record, assumed })
        }
        Reading::Ambiguous(records) => {
            let names: Vec<_> =
                records.iter().map(|it| it.game.position().variant().name()).collect();
            let ids =
                Variant::all().iter().filter(|it| names.contains(&it.name())).map(Variant::id);
            let ids = ids.collect::<Vec<_>>().join(", ");
            Err(format!("{place}no game is named, and several fit: {ids}; choose with --variant")
                .into())
        }
        Reading::Partial(_, mut error) | Reading::Refused(mut error) => {
            error.line = error.line.map(|line| line + lines_before);
            Err(format!("{}{error}", if error.line.is_none() { &place } else { "" }).into())
        }
        _ => Err("it cannot be read".into()),
    }
}

pub fn read_net(path: &Path) -> Result<Net> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Net::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Net::read(&bytes)?)
}
