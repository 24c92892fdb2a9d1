//! The flags that say which game a command starts from.

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use tafl_rules::{Board, Game, Position, Reader, Side, Variant};

use crate::Result;

#[derive(Args)]
pub struct Start {
    /// The game to play: an id from `tafl variants`, or an OpenTafl rules string [default: tablut]
    #[arg(long, global = true)]
    variant: Option<Variant>,
    /// Start from this position, such as /3ttt3/4t4/…/, rank 1 first
    #[arg(long, global = true)]
    position: Option<Board>,
    /// The side that moves first [default: as the variant has it]
    #[arg(long, global = true, value_parser = sides())]
    to_move: Option<Side>,
    /// Play these moves first, such as "e3-h3 d1-d3"
    #[arg(long, global = true, allow_hyphen_values = true)]
    moves: Option<String>,
}

fn sides() -> impl TypedValueParser<Value = Side> {
    PossibleValuesParser::new(["attackers", "defenders"]).try_map(|word| word.parse::<Side>())
}

impl Start {
    /// A reader that starts from this game. With no flag, it tries the others too.
    pub fn reader(&self) -> Result<Reader> {
        let mut reader = Reader::new(self.game()?);
        reader.tries_other_games =
            matches!(self, Self { variant: None, position: None, to_move: None, moves: None });
        Ok(reader)
    }

    pub fn game(&self) -> Result<Game> {
        let variant = self.variant.clone().unwrap_or_else(Variant::tablut);
        let board = self.position.as_ref().unwrap_or(variant.layout()).clone();
        let to_move = self.to_move.unwrap_or(variant.rules().first);
        let game = Game::from(Position::from_setup(variant, board, to_move)?);
        let moves = self.moves.as_deref().unwrap_or_default();
        Ok(game.after_moves(moves).map_err(|error| format!("--moves: {error}"))?)
    }
}
