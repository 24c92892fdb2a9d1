//! Who can play in a match.

use std::{
    path::Path,
    str::FromStr,
    sync::{Arc, atomic::AtomicBool},
};

use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use tafl_engine::{Budget, Engine, Net, Request, Step, winning_move};
use tafl_rules::{Move, Position, Side};

use crate::{computer, input, limits::SearchLimits, protocol::ExternalEngine};

const KINDS: &str =
    "easy, medium, hard, step-N, hard-no-net, net:FILE, random, novice or exec:COMMAND";

/// A player as the command line names it.
#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Step(Step),
    /// Hard with this net, or with none.
    Hard(Option<Arc<Net>>),
    Random,
    Novice,
    ExternalEngine(String),
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let kind = match name {
            _ if name.starts_with("step-") => Kind::Step(computer::step(name)?),
            _ if let Ok(step) = computer::step(name) => Kind::Step(step),
            "hard-no-net" => Kind::Hard(None),
            "random" => Kind::Random,
            "novice" => Kind::Novice,
            _ => match name.split_once(':') {
                Some(("exec", command)) => Kind::ExternalEngine(command.to_owned()),
                Some(("net", path)) => {
                    let net =
                        input::read_net(Path::new(path)).map_err(|error| error.to_string())?;
                    Kind::Hard(Some(net.into()))
                }
                _ => return Err(format!("a player is {KINDS}")),
            },
        };
        Ok(Self { name: name.to_owned(), kind })
    }
}

/// An entrant in one game.
pub enum Player {
    Ours { engine: Box<Engine>, step: Step, seed: u64, budget: Budget },
    Random(ChaCha8Rng),
    Novice(ChaCha8Rng),
    ExternalEngine(ExternalEngine),
}

impl Entrant {
    pub fn is_hard(&self) -> bool {
        matches!(self.kind, Kind::Step(Step::TOP) | Kind::Hard(_))
    }

    pub fn new_player(
        &self,
        start: &Position,
        limits: SearchLimits,
        move_ms: u64,
        seed: u64,
    ) -> Result<Player, String> {
        let budget = limits.budget().unwrap_or(Budget::Millis(move_ms));
        let ours = |engine, step| Player::Ours { engine: Box::new(engine), step, seed, budget };
        Ok(match &self.kind {
            &Kind::Step(step) => ours(limits.engine(), step),
            Kind::Hard(Some(net)) if net.variant() != start.variant() => {
                return Err(format!("it is a net for {}", net.variant().name()));
            }
            Kind::Hard(net) => ours(limits.engine().with_nets(net.clone()), Step::TOP),
            Kind::Random => Player::Random(ChaCha8Rng::seed_from_u64(seed)),
            Kind::Novice => Player::Novice(ChaCha8Rng::seed_from_u64(seed)),
            Kind::ExternalEngine(command) => {
                Player::ExternalEngine(ExternalEngine::start(command, start, move_ms)?)
            }
        })
    }
}

impl Player {
    pub fn choose(&mut self, position: &Position) -> Result<Move, String> {
        let mv = match self {
            Self::Ours { engine, step, seed, budget } => {
                let mut request = Request::at_step(position.clone(), *step, *seed);
                request.budget = *budget;
                engine.think(&request, &AtomicBool::new(false)).map(|reply| reply.best)
            }
            Self::Random(rng) => random_move(position, rng),
            Self::Novice(rng) => winning_move(position).or_else(|| novice_move(position, rng)),
            Self::ExternalEngine(engine) => return engine.choose(position),
        };
        mv.ok_or_else(|| "it has no move".to_owned())
    }

    pub fn finish(&mut self, winner: Option<Side>) {
        if let Self::ExternalEngine(engine) = self {
            engine.finish(winner);
        }
    }
}

pub fn random_move(position: &Position, rng: &mut ChaCha8Rng) -> Option<Move> {
    position.legal_moves().collect::<Vec<_>>().choose(rng).copied()
}

/// Avoids losing in one if it can, and then prefers captures.
fn novice_move(position: &Position, rng: &mut ChaCha8Rng) -> Option<Move> {
    let mut moves: Vec<_> = position.legal_moves().collect();
    moves.shuffle(rng);
    moves.sort_by_key(|&mv| position.best_victim(mv).is_none());
    let is_safe = |&&mv: &&Move| {
        let mut after = position.clone();
        after.play_unchecked(mv);
        after
            .outcome()
            .map_or_else(|| winning_move(&after).is_none(), |outcome| outcome.winner.is_none())
    };
    moves.iter().find(is_safe).or(moves.first()).copied()
}
