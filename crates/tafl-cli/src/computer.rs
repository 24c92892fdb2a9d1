use clap::Args;
use tafl_engine::{Level, Request, Step};
use tafl_rules::Position;

use crate::limits::SearchLimits;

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
    pub limits: SearchLimits,
}

impl Computer {
    /// A request for its move, with the budget of its flags if they give one.
    pub fn request(&self, position: &Position) -> Request {
        let mut request = Request::at_step(position.clone(), self.level, self.seed);
        request.budget = self.limits.budget().unwrap_or(request.budget);
        request.use_book = self.book;
        request
    }
}

/// A step by its own name, or by that of its level.
pub fn step(word: &str) -> std::result::Result<Step, String> {
    let level = serde_json::from_value::<Level>(word.into()).map(Step::from);
    level
        .or_else(|_| word.parse())
        .map_err(|steps| format!("the levels are easy, medium and hard, and {steps}"))
}
