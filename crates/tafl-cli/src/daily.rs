use std::io::Write;

use clap::Args;
use serde::Serialize;
use tafl_daily::Daily;
use tafl_rules::{Game, Move, Side};

use crate::{Result, text_board};

#[derive(Args)]
pub struct Query {
    /// The day, in UTC, such as 2027-01-31 [default: today]
    #[arg(long)]
    date: Option<Daily>,
}

#[derive(Serialize)]
struct Answer {
    number: u32,
    date: Daily,
    side: Side,
    reply: Option<Move>,
    generation: u32,
}

impl Query {
    pub fn run(&self, game: &Game, json: bool, out: &mut impl Write) -> Result {
        let daily = self.date.map_or_else(|| Daily::at(std::time::SystemTime::now().into()), Ok)?;
        let (position, start) = (game.position(), Daily::start());
        if position.variant() != start.variant() || !position.began_as_usual() {
            return Err("the Daily is always Tablut, from its usual start".into());
        }

        let reply = daily.reply(position).filter(|_| game.result().is_none());
        let (number, side, generation) = (daily.number(), daily.side(), daily.generation());
        if json {
            return Ok(writeln!(
                out,
                "{}",
                serde_json::to_string(&Answer { number, date: daily, side, reply, generation })?
            )?);
        }
        writeln!(out, "{}", text_board::draw(game))?;
        writeln!(out, "Daily #{number}, {daily}: you play the {side}.")?;
        match (reply, game.score(side)) {
            (Some(reply), _) => writeln!(out, "The computer plays {reply}")?,
            (None, Some(score)) => writeln!(out, "Your score: {score}")?,
            (None, None) => writeln!(out, "It is your move.")?,
        }
        Ok(())
    }
}
