//! Goes through a game from its end to its start, and finds where it was won and lost.

mod annotate;
mod assess;
mod explain;
mod judgement;

use serde::{Deserialize, Serialize};
use tafl_engine::{score_before, winning_chance};
use tafl_rules::{Game, Move, Position, Side};

use crate::Question;
pub(crate) use assess::assess_several;
pub use explain::Cause;
pub use judgement::{Comparison, Judgement};

const MOST_COSTLIEST: usize = 3;
/// With this chance or more, a game can still be saved.
const FAIR_CHANCE: f32 = 0.2;

/// How a position stands for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub score: i32,
    /// The best play from there. Empty once the game has ended.
    pub line: Vec<Move>,
    /// The best move's score from a search one ply deeper, where the played move looked worse.
    pub deeper_score: Option<i32>,
}

/// A move that the review marks.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BadMove {
    /// The plies played once it has been made.
    pub ply: usize,
    pub side: Side,
    #[serde(rename = "move")]
    pub played: Move,
    #[serde(rename = "fault")]
    pub judgement: Judgement,
    pub better: Move,
    /// One sentence on what is wrong with it.
    pub reason: String,
    #[serde(skip)]
    pub cause: Cause,
    /// Its side's chance with the better move, and with this one.
    #[serde(skip)]
    pub chances: [f32; 2],
    /// The better move's score.
    #[serde(skip)]
    pub score: i32,
}

/// It asks one [`Question`] after another. A game always gets the same review, on any device.
#[derive(Clone, Debug)]
pub struct Review {
    end: Position,
    loser: Option<Side>,
    nodes: u64,
    /// The last position's first.
    assessed: Vec<Assessment>,
    /// In the order of the game.
    bad_moves: Vec<BadMove>,
}

impl Review {
    /// What the game searches for each position.
    pub const NODES: u64 = 50_000;

    /// Of the line that is on the game's board.
    pub fn new(game: &Game, nodes: u64) -> Self {
        let loser = game.result().and_then(|result| Some(!result.winner()?));
        Self {
            end: game.position().clone(),
            loser,
            nodes,
            assessed: Vec::new(),
            bad_moves: Vec::new(),
        }
    }

    /// The last position, with the moves that led there.
    pub fn end(&self) -> &Position {
        &self.end
    }

    pub fn loser(&self) -> Option<Side> {
        self.loser
    }

    /// The positions that have been assessed, and all of them.
    pub fn progress(&self) -> (usize, usize) {
        (self.assessed.len(), self.end.plies() + 1)
    }

    /// `None` once the review is complete.
    pub fn question(&self) -> Option<Question> {
        let ply = self.next_ply()?;
        let played = self.played_at(ply).zip(self.assessed.last().cloned());
        Some(Question::Assess { position: self.end.rewound_to(ply), played, nodes: self.nodes })
    }

    /// Takes the answer to [`Self::question`].
    pub fn take(&mut self, assessments: Vec<Assessment>) {
        assessments.into_iter().for_each(|assessment| self.add(assessment));
    }

    /// Words the reasons again, after a change of language.
    pub fn explain_again(&mut self) {
        let again = |bad: &BadMove| self.bad_move(bad.ply, |_| Some(bad.judgement));
        self.bad_moves = self.bad_moves.iter().filter_map(again).collect();
    }

    fn add(&mut self, assessment: Assessment) {
        let Some(ply) = self.next_ply() else { return };
        self.assessed.push(assessment);
        self.mark(ply + 1, None);
        // A game that slipped away in small steps still has its costliest move.
        if let Some(loser) = self.loser.filter(|_| ply == 0)
            && let Some(&ply) = self.plies_by_cost(loser).first()
            && self.bad_move_at(ply).is_none()
        {
            self.mark(ply, Some(Judgement::Inaccuracy));
        }
    }

    fn mark(&mut self, ply: usize, at_least: Option<Judgement>) {
        let found = self.bad_move(ply, |comparison| comparison.judgement().or(at_least));
        let index = self.bad_moves.partition_point(|other| other.ply < ply);
        self.bad_moves.splice(index..index, found);
    }

    /// The move that led to the position after so many plies, if `judge` finds it bad.
    fn bad_move(
        &self,
        ply: usize,
        judge: impl Fn(Comparison) -> Option<Judgement>,
    ) -> Option<BadMove> {
        let (best, next) = (self.assessment(ply - 1)?, self.assessment(ply)?);
        let (before, played) = (self.end.rewound_to(ply - 1), self.played_at(ply - 1)?);
        let comparison = compare(&before, best, next);
        let (judgement, &better) = judge(comparison).zip(best.line.first())?;
        let (cause, reason) =
            explain::Case { before: &before, played, best, next }.explain(judgement);
        let (side, chances, score) = (before.to_move(), comparison.chances(), comparison.best);
        Some(BadMove { ply, side, played, judgement, better, reason, cause, chances, score })
    }

    /// A side's moves that had a better one, the costliest first.
    fn plies_by_cost(&self, side: Side) -> Vec<usize> {
        let cost = |ply| {
            let before = self.end.rewound_to(ply - 1);
            let comparison = compare(&before, self.assessment(ply - 1)?, self.assessment(ply)?);
            let ([from, to], points) = (comparison.chances(), comparison.best - comparison.played);
            (points > 0).then_some((ply, from - to, points))
        };
        let mut costs: Vec<_> = self.plies_of(side).filter_map(cost).collect();
        costs.sort_by(|one, other| other.1.total_cmp(&one.1).then(other.2.cmp(&one.2)));
        costs.into_iter().map(|(ply, ..)| ply).collect()
    }

    /// The plies played once each of a side's moves has been made.
    fn plies_of(&self, side: Side) -> impl DoubleEndedIterator<Item = usize> {
        let plies = self.end.history().enumerate();
        plies.filter(move |(_, ply)| ply.piece.side() == side).map(|(index, _)| index + 1)
    }

    /// The three marked moves that cost a side most, in the order of the game.
    pub fn costliest(&self, side: Side) -> Vec<&BadMove> {
        let marked = self.plies_by_cost(side).into_iter().filter_map(|ply| self.bad_move_at(ply));
        let mut found: Vec<_> = marked.take(MOST_COSTLIEST).collect();
        found.sort_by_key(|bad_move| bad_move.ply);
        found
    }

    /// The marked moves by the first release's rule, which counts points and not shares.
    pub fn faults(&self) -> Vec<BadMove> {
        let fault = |ply| {
            let best = self.assessment(ply - 1)?.score;
            self.bad_move(ply, |comparison| Comparison { best, ..comparison }.fault())
        };
        (1..=self.end.plies()).filter_map(fault).collect()
    }

    /// The ply of the latest move, up to this bad one, before which its side could still save the
    /// game. If it never had a fair chance, that of the move before which it had the most.
    pub fn last_chance(&self, bad_move: &BadMove) -> usize {
        let chance = |&ply: &usize| {
            let score = self.assessment(ply - 1).map(|assessment| assessment.score);
            score.map_or(0.0, |score| winning_chance(self.end.variant(), bad_move.side, score))
        };
        let plies = || self.plies_of(bad_move.side).filter(|&ply| ply <= bad_move.ply);
        let best = || plies().max_by(|one, other| chance(one).total_cmp(&chance(other)));
        plies().rfind(|ply| chance(ply) >= FAIR_CHANCE).or_else(best).unwrap_or(bad_move.ply)
    }

    /// The chance of the king's side after this many plies, if that position has been assessed.
    pub fn chance(&self, ply: usize) -> Option<f32> {
        let later = self.end.plies().checked_sub(ply)?;
        let to_move = if later % 2 == 0 { self.end.to_move() } else { !self.end.to_move() };
        let score = self.assessed.get(later)?.score;
        let chance = winning_chance(self.end.variant(), to_move, score);
        Some(if to_move == Side::Defenders { chance } else { 1.0 - chance })
    }

    /// The best play after this many plies.
    pub fn best_line(&self, ply: usize) -> &[Move] {
        self.assessment(ply).map_or(&[], |assessment| &assessment.line)
    }

    pub fn bad_moves(&self) -> &[BadMove] {
        &self.bad_moves
    }

    /// What is wrong with the move that led to the position after so many plies.
    pub fn bad_move_at(&self, ply: usize) -> Option<&BadMove> {
        self.bad_moves.iter().find(|bad_move| bad_move.ply == ply)
    }

    fn assessment(&self, ply: usize) -> Option<&Assessment> {
        self.assessed.get(self.end.plies().checked_sub(ply)?)
    }

    fn next_ply(&self) -> Option<usize> {
        self.end.plies().checked_sub(self.assessed.len())
    }

    fn played_at(&self, ply: usize) -> Option<Move> {
        self.end.played_moves().nth(ply)
    }
}

fn compare<'a>(before: &'a Position, best: &Assessment, next: &Assessment) -> Comparison<'a> {
    let best = best.deeper_score.unwrap_or(best.score);
    Comparison { before, best, played: score_before(next.score) }
}
