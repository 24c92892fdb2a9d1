//! Self-play games on disk: a heading that says how they were played, then a line for each game.
//! A move is written with the defenders' score before it, as `e3-h3=-12`, or `e3-h3?-12` if random.

use std::{
    fmt::Write as _,
    fs::{self, File},
    io::{ErrorKind, Write},
    path::Path,
};

use rayon::prelude::*;
use tafl_rules::{Position, Variant};

use crate::{
    Result,
    files::in_file,
    self_play::{Played, Turn},
};

const FORMAT: &str = "tafl-games 1";

pub struct GamesFile {
    file: File,
    pub games: usize,
}

impl GamesFile {
    /// Goes on with a file that was begun by the same `recipe`, or begins one.
    pub fn resume(path: &Path, variant: &Variant, recipe: &str) -> Result<Self> {
        let heading = format!("{FORMAT} {} {recipe}\n", variant.id());
        let open = || -> Result<Self> {
            let text = match fs::read_to_string(path) {
                Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
                read => read?,
            };
            if !text.starts_with(&heading) && !heading.starts_with(&text) {
                return Err(format!("it was not begun as \"{}\"", heading.trim_end()).into());
            }
            let mut file = File::options().create(true).append(true).open(path)?;
            let whole = whole_lines(&text);
            file.set_len(whole.len() as u64)?;
            if whole.is_empty() {
                file.write_all(heading.as_bytes())?;
            }
            Ok(Self { file, games: whole.lines().count().saturating_sub(1) })
        };
        open().map_err(in_file(path))
    }

    pub fn append(&mut self, games: &[Played]) -> Result {
        let mut text = String::new();
        for game in games {
            for Turn { mv, score, was_random } in &game.turns {
                write!(text, "{mv}{}{score} ", if *was_random { '?' } else { '=' })?;
            }
            text.push('\n');
        }
        self.games += games.len();
        Ok(self.file.write_all(text.as_bytes())?)
    }
}

/// A run that was stopped may have left half a line.
fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}

pub fn read(path: &Path) -> Result<Vec<Played>> {
    let read = || -> Result<_> {
        let text = fs::read_to_string(path)?;
        let lines: Vec<_> = whole_lines(&text).lines().collect();
        let heading = lines.first().and_then(|heading| heading.strip_prefix(FORMAT));
        let id = heading.and_then(|heading| heading.strip_prefix(' ')?.split(' ').next());
        let variant: Variant = id.ok_or("it holds no self-play games")?.parse()?;
        let games = lines.par_iter().enumerate().skip(1).map(|(index, line)| {
            game(&variant, line).map_err(|error| format!("line {}: {error}", index + 1))
        });
        Ok(games.collect::<std::result::Result<_, _>>()?)
    };
    read().map_err(in_file(path))
}

fn game(variant: &Variant, line: &str) -> Result<Played> {
    let mut position = Position::new(variant.clone());
    let turns = line.split_whitespace().map(|word| {
        let (mv, score) = word.split_once(['=', '?']).ok_or(format!("{word} has no score"))?;
        let turn = Turn { mv: mv.parse()?, score: score.parse()?, was_random: word.contains('?') };
        position.play(turn.mv).map_err(|rule| format!("{mv} is illegal: {rule}"))?;
        Ok(turn)
    });
    Ok(Played { variant: variant.clone(), turns: turns.collect::<Result<_>>()? })
}
