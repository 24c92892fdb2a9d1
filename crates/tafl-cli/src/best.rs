use std::{io::Write, sync::atomic::AtomicBool};

use clap::Args;
use tafl_engine::{Level, Request, Step};
use tafl_rules::{Game, Move, Position};

use crate::{Result, text_board, thinking::SearchLimits};

/// The flags that choose the computer player.
#[derive(Args)]
pub struct Computer {
    /// How well to play [possible values: easy, medium, hard, step-1 to step-20]
    #[arg(long, default_value = "hard", value_parser = step)]
    pub level: Step,
    /// Decides between moves that are about as good
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Hard opens from its book, in the games that have one
    #[arg(long)]
    book: bool,
    #[command(flatten)]
    pub thinking: SearchLimits,
}

impl Computer {
    /// A request for its move, with the budget of its flags if they give one.
    pub fn request(&self, position: &Position) -> Request {
        let mut request = Request::at_step(position.clone(), self.level, self.seed);
        request.budget = self.thinking.budget().unwrap_or(request.budget);
        request.use_book = self.book;
        request
    }
}

#[derive(Args)]
pub struct Best {
    #[command(flatten)]
    computer: Computer,
    /// How many of its best moves Hard reports
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
}

/// A step by its own name, or by that of its level.
pub fn step(word: &str) -> std::result::Result<Step, String> {
    let level = serde_json::from_value::<Level>(word.into()).map(Step::from);
    level
        .or_else(|_| word.parse())
        .map_err(|steps| format!("the levels are easy, medium and hard, and {steps}"))
}

pub fn joined(moves: &[Move], joint: &str) -> String {
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(joint)
}

impl Best {
    pub fn run(&self, game: &Game, json: bool, out: &mut impl Write) -> Result {
        if let Some(outcome) = game.result() {
            return Err(format!("the game is over: {outcome}").into());
        }
        let Computer { level, thinking, .. } = self.computer;
        thinking.check_memory((level == Step::TOP).into())?;
        let mut request = self.computer.request(game.position());
        request.lines = self.lines.into();
        let reply = thinking.engine().think(&request, &AtomicBool::new(false));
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
