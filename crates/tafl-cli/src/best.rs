use std::{io::Write, sync::atomic::AtomicBool};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use tafl_engine::{Budget, Level, Request};
use tafl_rules::Game;

use crate::{Result, diagram};

#[derive(Args)]
pub struct Best {
    /// How well to play
    #[arg(long, default_value = "hard", value_parser = levels())]
    level: Level,
    /// Decides between moves that are about as good
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop after this many milliseconds [default for hard: 1000]
    #[arg(long, conflicts_with = "nodes")]
    time_ms: Option<u64>,
    /// Stop after this many positions, which gives the same answer on every run
    #[arg(long)]
    nodes: Option<u64>,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["easy", "medium", "hard"])
        .try_map(|word| serde_json::from_value(word.into()))
}

impl Best {
    pub fn run(&self, game: &Game, json: bool, out: &mut impl Write) -> Result {
        if let Some(outcome) = game.outcome() {
            return Err(format!("the game is over: {outcome}").into());
        }
        let mut request = Request::new(game.position().clone(), self.level, self.seed);
        request.budget = self.time_ms.map(Budget::Millis).or(self.nodes.map(Budget::Nodes));
        let reply = request.think(&AtomicBool::new(false)).ok_or("there is no legal move")?;
        if json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&reply)?)?);
        }
        let line: Vec<_> = reply.pv.iter().map(ToString::to_string).collect();
        writeln!(out, "{}", diagram::draw(game))?;
        writeln!(out, "Score {:+} at depth {}, {} nodes", reply.score, reply.depth, reply.nodes)?;
        writeln!(out, "Expected line: {}", line.join(" "))?;
        Ok(writeln!(out, "Best move: {}", reply.best)?)
    }
}
