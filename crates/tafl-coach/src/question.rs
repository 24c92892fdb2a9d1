//! The work that takes too long for a frame. It serialises, so that it can be sent to a Web Worker.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use tafl_engine::{Engine, Reply, Request};
use tafl_rules::{Move, Position};

use crate::{Assessment, Defence, Solver, review};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    /// Which move is best?
    Think(Request),
    /// How do a position of a game and the few before it stand, given the move that was played in
    /// it and what came of that?
    Assess { position: Position, played: Option<(Move, Assessment)>, nodes: u64 },
    /// Can the side to move hold out for more than this many of the other's moves?
    Defend { position: Position, moves: u32 },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// `None` if the game is over.
    Think(Option<Reply>),
    /// The latest position first.
    Assess(Vec<Assessment>),
    Defend(Defence),
}

impl Question {
    /// An answer that was cut short by `stop` is only fit to be thrown away.
    pub fn answer(&self, engine: &mut Engine, stop: &AtomicBool) -> Answer {
        match self {
            Self::Think(request) => Answer::Think(engine.think(request, stop)),
            Self::Assess { position, played, nodes } => Answer::Assess(review::assess_several(
                position,
                played.clone(),
                *nodes,
                engine,
                stop,
            )),
            Self::Defend { position, moves } => {
                Answer::Defend(Solver::new(position).defend(*moves))
            }
        }
    }
}
