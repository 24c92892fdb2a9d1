//! `tafl analyse`.

use std::{io::Write, path::PathBuf, sync::atomic::AtomicBool};

use clap::{Args, value_parser};
use indicatif::ProgressBar;
use serde_json::json;
use tafl_coach::{Answer, Review};
use tafl_engine::Engine;
use tafl_rules::{Game, Reader, Record};

use crate::{Result, input, output};

#[derive(Args)]
pub struct Analyse {
    /// A record or a list of moves, or - for standard input [default: the game of --moves]
    file: Option<PathBuf>,
    /// Write to this new file, and not to standard output
    #[arg(long, short)]
    output: Option<PathBuf>,
    /// The positions searched for each move; the default gives the game's own review
    #[arg(long, default_value_t = Review::NODES, value_parser = value_parser!(u64).range(1000..))]
    nodes: u64,
}

impl Analyse {
    pub fn run(&self, reader: &Reader, json: bool, out: &mut impl Write) -> Result {
        let mut record = match &self.file {
            Some(path) => {
                let read =
                    input::read_text(path).and_then(|text| input::read_game(reader, &text, 0));
                read.map_err(|error| format!("{}: {error}", path.display()))?.record
            }
            None => Record::from(reader.fallback.clone()),
        };
        if record.game.position().plies() == 0 {
            return Err("the game has no moves to review".into());
        }
        self.output.as_deref().map_or(Ok(()), output::check)?;
        let review = self.review(&record.game);
        let text = if json {
            let plies = 0..=review.end().plies();
            let thousandths = |chance: f32| (1000.0 * f64::from(chance)).round() / 1000.0;
            let chances: Vec<_> =
                plies.filter_map(|ply| review.chance(ply).map(thousandths)).collect();
            let costliest = review.loser().map(|side| review.costliest(side)).unwrap_or_default();
            let faults = review.faults();
            format!("{}\n", json!({ "chances": chances, "faults": faults, "costliest": costliest }))
        } else {
            review.annotate(&mut record);
            output::otg(&record)
        };
        let Some(path) = &self.output else { return Ok(out.write_all(text.as_bytes())?) };
        output::write(path, &text)
    }

    fn review(&self, game: &Game) -> Review {
        let mut review = Review::new(game, self.nodes);
        let (bar, mut engine) = (ProgressBar::new(review.progress().1 as u64), Engine::default());
        while let Some(question) = review.question()
            && let Answer::Assess(assessments) =
                question.answer(&mut engine, &AtomicBool::new(false))
        {
            review.take(assessments);
            bar.set_position(review.progress().0 as u64);
        }
        bar.finish_and_clear();
        review
    }
}
