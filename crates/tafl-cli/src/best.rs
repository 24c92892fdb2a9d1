use std::{io::Write, sync::atomic::AtomicBool};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use tafl_engine::{Level, Request};
use tafl_rules::{Game, Move};

use crate::{Result, diagram, thinking::SearchLimits};

/// The flags that choose the computer player.
#[derive(Args)]
pub struct Computer {
    /// How well to play
    #[arg(long, default_value = "hard", value_parser = levels())]
    pub level: Level,
    /// Decides between moves that are about as good
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub thinking: SearchLimits,
}

#[derive(Args)]
pub struct Best {
    #[command(flatten)]
    computer: Computer,
    /// How many of its best moves Hard reports
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["easy", "medium", "hard"]).try_map(|word| level(&word))
}

pub fn level(word: &str) -> serde_json::Result<Level> {
    serde_json::from_value(word.into())
}

pub fn joined(moves: &[Move], joint: &str) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(joint)
}

impl Best {
    pub fn run(&self, game: &Game, json: bool, out: &mut impl Write) -> Result {
        if let Some(outcome) = game.result() {
            return Err(format!("the game is over: {outcome}").into());
        }
        let Computer { level, seed, thinking } = self.computer;
        thinking.check_memory((level == Level::Hard).into())?;
        let mut request = Request::new(game.position().clone(), level, seed);
        request.budget = thinking.budget().unwrap_or(request.budget);
        request.lines = self.lines.into();
        let reply = thinking.engine().think(&request, &AtomicBool::new(false));
        let reply = reply.ok_or("there is no legal move")?;
        if json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&reply)?)?);
        }
        writeln!(out, "{}", diagram::draw(game))?;
        writeln!(out, "Score {:+} at depth {}, {} nodes", reply.score, reply.depth, reply.nodes)?;
        writeln!(out, "Expected line: {}", joined(&reply.pv, " "))?;
        for line in &reply.alternatives {
            writeln!(out, "Next best, {:+}: {}", line.score, joined(&line.pv, " "))?;
        }
        Ok(writeln!(out, "Best move: {}", reply.best)?)
    }
}
