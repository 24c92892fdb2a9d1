use std::{fmt::Display, io::Write, path::PathBuf};

use clap::Args;
use serde::Serialize;
use tafl_rules::{Board, Game, Reason, Record, Side, Square};

use crate::{Result, diagram, input, start::Start};

#[derive(Args)]
pub struct Replay {
    /// An .otg record or a list of moves, or - for standard input
    file: PathBuf,
    /// Play on when a position stands for the third time
    #[arg(long)]
    no_repetition: bool,
    /// Read each line as a game of its own
    #[arg(long)]
    each_line: bool,
    /// Print the game as an .otg record
    #[arg(long, conflicts_with_all = ["json", "each_line"])]
    otg: bool,
}

#[derive(Serialize)]
struct Summary<'a> {
    plies: usize,
    captures: Vec<Vec<Square>>,
    position: &'a Board,
    to_move: Side,
    result: Option<String>,
    reason: Option<Reason>,
    scores: Option<Scores>,
}

#[derive(Serialize)]
struct Scores {
    attackers: u32,
    defenders: u32,
}

impl Replay {
    pub fn run(&self, start: &Start, json: bool, out: &mut impl Write) -> Result {
        let start = start.game()?;
        let read = if self.no_repetition { Record::read_without_repetition } else { Record::read };
        let mut replay = |text: &str, line: Option<usize>| -> Result {
            let record = read(text, &start).map_err(|mut error| {
                error.line = line.or(error.line);
                error
            })?;
            let report = match (json, self.otg) {
                (true, _) => serde_json::to_string(&Summary::of(&record.game))?,
                (false, true) => record.to_string().trim_end().to_owned(),
                (false, false) => describe(&record.game),
            };
            Ok(writeln!(out, "{report}")?)
        };
        let unreadable =
            |cause: &dyn Display| format!("cannot read {}: {cause}", self.file.display());
        if !self.each_line {
            return replay(
                &input::read_text(&self.file).map_err(|cause| unreadable(&cause))?,
                None,
            );
        }
        let lines = input::open(&self.file).and_then(Record::decode_lines);
        let (mut title, mut has_begun) = (None, false);
        for (number, line) in (1..).zip(lines.map_err(|cause| unreadable(&cause))?) {
            let line = line.map_err(|cause| format!("line {number}: {cause}"))?;
            has_begun = has_begun || !Record::is_title(&line);
            if has_begun {
                replay(&line, Some(number))?;
            } else {
                title.get_or_insert(line);
            }
        }
        // A title with nothing under it is text that is no game.
        title.filter(|_| !has_begun).map_or(Ok(()), |title| replay(&title, Some(1)))
    }
}

impl<'a> Summary<'a> {
    fn of(game: &'a Game) -> Self {
        let (position, outcome) = (game.position(), game.outcome());
        let captures = position.history().map(|ply| {
            let mut squares: Vec<_> = ply.captures.iter().map(|capture| capture.square).collect();
            squares.sort();
            squares
        });
        let points = |side| game.score(side).map(|score| score.points());
        Self {
            plies: position.plies(),
            captures: captures.collect(),
            position: position.board(),
            to_move: position.to_move(),
            result: outcome.map(|end| end.winner.map_or("draw".into(), |side| side.to_string())),
            reason: outcome.map(|end| end.reason),
            scores: points(Side::Attackers)
                .zip(points(Side::Defenders))
                .map(|(attackers, defenders)| Scores { attackers, defenders }),
        }
    }
}

fn describe(game: &Game) -> String {
    let position = game.position();
    let mut text = format!("{}\nPlies: {}\n", diagram::draw(game), position.plies());
    for side in Side::ALL {
        text += &format!("The {side} took {}", position.taken_by(side).count());
        if let Some(score) = game.score(side) {
            text += &format!(" and score {score}");
        }
        text += ".\n";
    }
    text
}
