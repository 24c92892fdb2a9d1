use std::{fmt::Display, io::Write, path::PathBuf};

use clap::Args;
use serde::Serialize;
use tafl_rules::{Board, Game, Reader, Record, Side, Square, Variant};

use crate::{Result, input, output, text_board};

#[derive(Args)]
pub struct Replay {
    /// A record, a list of moves or a file of many games, or - for standard input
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
    reason: Option<String>,
    scores: Option<Scores>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assumed: Option<Variant>,
}

#[derive(Serialize)]
struct Scores {
    attackers: u32,
    defenders: u32,
}

impl Replay {
    pub fn run(&self, mut reader: Reader, json: bool, out: &mut impl Write) -> Result {
        reader.ignores_repetition = self.no_repetition;
        let report = |text: &str, lines_before: usize| -> Result<String> {
            let input::ReadGame { record, assumed } =
                input::read_game(&reader, text, lines_before)?;
            Ok(match (json, self.otg) {
                (true, _) => serde_json::to_string(&Summary::of(&record.game, assumed))?,
                (false, true) => output::otg(&record).trim_end().to_owned(),
                (false, false) => describe(&record.game),
            })
        };
        if self.each_line { self.lines(report, out) } else { self.games(report, out) }
    }

    fn unreadable(&self, cause: impl Display) -> String {
        format!("cannot read {}: {cause}", self.file.display())
    }

    /// One bad game does not keep the others of its file from being read.
    fn games(
        &self,
        report: impl Fn(&str, usize) -> Result<String>,
        out: &mut impl Write,
    ) -> Result {
        let entries = input::read_text(&self.file).and_then(|text| Ok(Record::split(&text)?));
        let (entries, mut refused) = (entries.map_err(|cause| self.unreadable(cause))?, 0);
        for (number, entry) in (1..).zip(&entries) {
            match report(&entry.text, entry.lines_before) {
                Ok(text) => {
                    writeln!(out, "{}{text}", if self.otg && number > 1 { "\n" } else { "" })?
                }
                Err(error) if entries.len() == 1 => return Err(error),
                Err(error) => {
                    output::note(&format!("game {number}: {error}"));
                    refused += 1;
                }
            }
        }
        match refused {
            0 => Ok(()),
            _ => Err(format!("{refused} of {} games could not be read", entries.len()).into()),
        }
    }

    fn lines(
        &self,
        report: impl Fn(&str, usize) -> Result<String>,
        out: &mut impl Write,
    ) -> Result {
        let mut replay = |text: &str, number: usize| -> Result {
            Ok(writeln!(out, "{}", report(text, number - 1)?)?)
        };
        let lines = input::open(&self.file).and_then(Record::decode_lines);
        let (mut title, mut has_begun) = (None, false);
        for (number, line) in (1..).zip(lines.map_err(|cause| self.unreadable(cause))?) {
            let line = line.map_err(|cause| format!("line {number}: {cause}"))?;
            has_begun = has_begun || !Record::is_title(&line);
            if has_begun {
                replay(&line, number)?;
            } else {
                title.get_or_insert(line);
            }
        }
        // A title with nothing under it is text that is no game.
        title.filter(|_| !has_begun).map_or(Ok(()), |title| replay(&title, 1))
    }
}

impl<'a> Summary<'a> {
    fn of(game: &'a Game, assumed: Option<Variant>) -> Self {
        let (position, outcome) = (game.position(), game.result());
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
            result: outcome.map(|end| end.winner().map_or("draw".into(), |side| side.to_string())),
            reason: outcome.and_then(|end| end.reason()),
            assumed,
            scores: points(Side::Attackers)
                .zip(points(Side::Defenders))
                .map(|(attackers, defenders)| Scores { attackers, defenders }),
        }
    }
}

fn describe(game: &Game) -> String {
    let position = game.position();
    let mut text = format!("{}\nPlies: {}\n", text_board::draw(game), position.plies());
    for side in Side::ALL {
        text += &format!("The {side} took {}", position.taken_by(side).count());
        if let Some(score) = game.score(side) {
            text += &format!(" and score {score}");
        }
        text += ".\n";
    }
    text
}
