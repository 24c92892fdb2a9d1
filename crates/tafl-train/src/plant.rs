//! `plant`: checks the review against games with one known bad move.

use std::sync::atomic::AtomicBool;

use clap::Args;
use rand::{RngExt, seq::IteratorRandom};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use rayon::prelude::*;
use tafl_coach::{Answer, Comparison, Review};
use tafl_engine::{Budget, Engine, Level, Reply, Request, final_score, score_before};
use tafl_rules::{Game, Move, Position, Variant};

use crate::Result;

const RANDOM_OPENING_PLIES: usize = 2;
const PLANTED_PLIES: std::ops::Range<usize> = 4..24;
const MAX_PLIES: usize = 60;
/// A planted move gives away at least this share of its side's chances.
const PLANTED_SHARE: f32 = 1.0 / 3.0;
/// A side with less has too little to give away.
const LEAST_CHANCE: f32 = 0.05;
/// A mark is false if the move gives away less than this share, and fewer points than this.
const HARMLESS: (f32, f32) = (0.1, 0.05);
const TRIES_IN_A_POSITION: usize = 3;

#[derive(Args)]
pub struct Plant {
    /// The games are shared out among these
    #[arg(long, value_delimiter = ',', default_value = "tablut,copenhagen,brandubh")]
    variants: Vec<Variant>,
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// For each move of the two players
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// For each position of the review
    #[arg(long, default_value_t = Review::NODES)]
    review_nodes: u64,
    /// For each search that decides whether a move is really bad
    #[arg(long, default_value_t = 250_000)]
    referee_nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// One game.
struct Checked {
    is_marked: bool,
    /// By the rule of `Review::faults`.
    is_fault: bool,
    other_moves: usize,
    others: Vec<OtherMark>,
}

struct OtherMark {
    is_false: bool,
    /// The review found the loss forced after it, which it marks however little was left.
    forces_loss: bool,
}

impl Plant {
    pub fn run(&self) -> Result {
        let bar = crate::progress_bar(self.games, "games");
        let games = (0..self.games).into_par_iter().with_max_len(1).map(|it| self.check(it));
        let games: Vec<_> = games.inspect(|_| bar.inc(1)).collect();
        bar.finish_and_clear();
        println!(
            "| Game | Games | Planted move marked | Among `faults` | Other moves | Marked | Falsely | Of those, for a forced loss |\n\
             |---|---|---|---|---|---|---|---|"
        );
        for (index, variant) in self.variants.iter().enumerate() {
            let games = games.iter().skip(index).step_by(self.variants.len());
            let games: Vec<_> = games.flatten().collect();
            let sum =
                |count: fn(&Checked) -> usize| games.iter().map(|it| count(it)).sum::<usize>();
            let figures = [
                games.len(),
                sum(|it| it.is_marked.into()),
                sum(|it| it.is_fault.into()),
                sum(|it| it.other_moves),
                sum(|it| it.others.len()),
                sum(|it| it.others.iter().filter(|mark| mark.is_false).count()),
                sum(|it| it.others.iter().filter(|mark| mark.is_false && mark.forces_loss).count()),
            ];
            println!("| {} | {} |", variant.name(), figures.map(|it| it.to_string()).join(" | "));
        }
        Ok(())
    }

    /// `None` if no game of the variant has a place for a bad move.
    fn check(&self, number: usize) -> Option<Checked> {
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        rng.set_stream(number as u64);
        let variant = &self.variants[number % self.variants.len()];
        let (end, planted) = (0..20).find_map(|_| self.play(variant, &mut rng))?;
        let mut review = Review::new(&Game::from(end.clone()), self.review_nodes);
        let (mut engine, stop) = (Engine::default(), AtomicBool::new(false));
        while let Some(Answer::Assess(found)) =
            review.question().map(|it| it.answer(&mut engine, &stop))
        {
            review.take(found);
        }
        let others = review
            .bad_moves()
            .iter()
            .filter(|it| it.ply != planted && it.ply > RANDOM_OPENING_PLIES);
        let others = others.map(|mark| {
            let [from, to] = self.chances(&end.rewound_to(mark.ply - 1), mark.better, mark.played);
            let is_false = from - to < (HARMLESS.0 * from).min(HARMLESS.1);
            OtherMark { is_false, forces_loss: mark.chances[1] == 0.0 }
        });
        Some(Checked {
            is_marked: review.bad_move_at(planted).is_some(),
            is_fault: review.faults().iter().any(|fault| fault.ply == planted),
            other_moves: end.plies() - RANDOM_OPENING_PLIES - 1,
            others: others.collect(),
        })
    }

    /// A game, and the plies played once its bad move has been made.
    fn play(&self, variant: &Variant, rng: &mut ChaCha8Rng) -> Option<(Position, usize)> {
        let (mut position, mut planted) = (Position::new(variant.clone()), None);
        let due = rng.random_range(PLANTED_PLIES);
        while position.plies() < MAX_PLIES
            && let Some(reply) = search(&position, self.nodes)
        {
            let mut mv = reply.best;
            if position.plies() < RANDOM_OPENING_PLIES {
                mv = position.legal_moves().choose(rng)?;
            } else if position.plies() >= due
                && planted.is_none()
                && let Some(bad) = self.bad_move(&position, &reply, rng)
            {
                (mv, planted) = (bad, Some(position.plies() + 1));
            }
            position.play_unchecked(mv);
        }
        Some((position, planted?))
    }

    /// A random move that the referee finds bad.
    fn bad_move(&self, position: &Position, best: &Reply, rng: &mut ChaCha8Rng) -> Option<Move> {
        let [chance, _] = Comparison { before: position, best: best.score, played: 0 }.chances();
        let tries = if chance < LEAST_CHANCE { 0 } else { TRIES_IN_A_POSITION };
        position.legal_moves().sample(rng, tries).into_iter().find(|&mv| {
            let [from, to] = self.chances(position, best.best, mv);
            from >= LEAST_CHANCE && from - to >= PLANTED_SHARE * from
        })
    }

    /// The mover's chance after each of two moves, as the referee has it.
    fn chances(&self, before: &Position, best: Move, played: Move) -> [f32; 2] {
        let [best, played] = [best, played].map(|mv| {
            let mut next = before.clone();
            next.play_unchecked(mv);
            let ended = next.outcome().map(|outcome| final_score(outcome, next.to_move()));
            score_before(
                ended.or_else(|| Some(search(&next, self.referee_nodes)?.score)).unwrap_or(0),
            )
        });
        Comparison { before, best, played }.chances()
    }
}

fn search(position: &Position, nodes: u64) -> Option<Reply> {
    let mut request = Request::new(position.clone(), Level::Hard, 0);
    request.budget = Budget::Nodes(nodes);
    Engine::new(2, 1).think(&request, &AtomicBool::new(false))
}
