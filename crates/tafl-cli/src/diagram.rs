//! `tafl diagram`.

use std::{io::Write, num::NonZeroUsize, path::PathBuf};

use clap::Args;
use serde_json::json;
use tablut_diagram::{Diagram, sheet};
use tablut_save::{Matchup, SavedGame, Shared, Study, link};
use tafl_rules::{Reader, Record};

use crate::{Result, input, output};

#[derive(Args)]
pub struct Draw {
    /// A record, a study, a file that holds a link, or - for standard input [default: the game of --moves]
    file: Option<PathBuf>,
    /// The position after so many plies of the main line [default: its end, or a chapter's start]
    #[arg(long)]
    ply: Option<usize>,
    /// The chapter of a study [default: 1]
    #[arg(long)]
    chapter: Option<NonZeroUsize>,
    /// Draw every chapter of a study on an HTML page, with the answers apart
    #[arg(long, conflicts_with_all = ["ply", "chapter"])]
    sheet: bool,
    /// Write to this new file, and not to standard output
    #[arg(long, short)]
    output: Option<PathBuf>,
}

impl Draw {
    pub fn run(&self, reader: &Reader, json: bool, out: &mut impl Write) -> Result {
        let source = match &self.file {
            Some(path) => input::read_text(path)
                .and_then(|text| read(&text, reader))
                .map_err(|error| format!("{}: {error}", path.display()))?,
            None => imported(reader.fallback.clone().into()),
        };
        let mut text = match source {
            Shared::Study(study) if self.sheet => sheet(&study),
            Shared::Study(study) => self.chapter(&study)?,
            Shared::Analysis(_) if self.sheet || self.chapter.is_some() => {
                return Err("--sheet and --chapter need a study, and this is one game".into());
            }
            Shared::Analysis(saved) => svg(&saved, self.ply)?,
        };
        if json {
            text = format!("{}\n", json!({ if self.sheet { "html" } else { "svg" }: text }));
        }
        let Some(path) = &self.output else { return Ok(out.write_all(text.as_bytes())?) };
        output::write(path, &text)
    }

    fn chapter(&self, study: &Study) -> Result<String> {
        let (number, count) = (self.chapter.map_or(1, NonZeroUsize::get), study.chapters.len());
        let chapter = study.chapters.get(number - 1);
        let chapter =
            chapter.ok_or(format!("there is no chapter {number}: the study has {count}"))?;
        svg(&chapter.game, self.ply.or(Some(0)))
    }
}

fn svg(saved: &SavedGame, ply: Option<usize>) -> Result<String> {
    let line: Vec<_> = saved.tree().line_from(0).collect();
    let last = line.len() - 1;
    let ply = ply.unwrap_or(last);
    let node = line.get(ply).ok_or(format!("there is no ply {ply}: the main line has {last}"))?;
    Ok(Diagram::of(saved, *node).svg())
}

fn read(text: &str, reader: &Reader) -> Result<Shared> {
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    Ok(match (Shared::read(text), link::read(text)) {
        (Some(shared), _) => shared?,
        (None, Some(game)) => imported(game?.into()),
        (None, None) => imported(input::read_game(reader, text, 0)?.record),
    })
}

fn imported(record: Record) -> Shared {
    let saved = SavedGame::of_import(chrono::DateTime::UNIX_EPOCH, Matchup::default(), record);
    Shared::Analysis(saved.into())
}
