use std::{io::Write, sync::atomic::AtomicBool};

use clap::Args;
use tafl_engine::Step;
use tafl_rules::Game;

use crate::{Result, computer::Computer, output::joined, text_board};

#[derive(Args)]
pub struct Best {
    #[command(flatten)]
    computer: Computer,
    /// How many of its best moves Hard reports
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
}

impl Best {
    pub fn run(&self, game: &Game, json: bool, out: &mut impl Write) -> Result {
        if let Some(outcome) = game.result() {
            return Err(format!("the game is over: {outcome}").into());
        }
        let Computer { level, limits, .. } = self.computer;
        limits.check_memory((level == Step::TOP).into())?;
        let mut request = self.computer.request(game.position());
        request.lines = self.lines.into();
        let reply = limits.engine().think(&request, &AtomicBool::new(false));
        let reply = reply.ok_or("there is no legal move")?;
        if json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&reply)?)?);
        }
        writeln!(out, "{}", text_board::draw(game))?;
        writeln!(out, "Score {:+} at depth {}, {} nodes", reply.score, reply.depth, reply.nodes)?;
        writeln!(out, "Expected line: {}", joined(&reply.pv, " "))?;
        for line in &reply.alternatives {
            writeln!(out, "Next best, {:+}: {}", line.score, joined(&line.pv, " "))?;
        }
        Ok(writeln!(out, "Best move: {}", reply.best)?)
    }
}
