//! Goes through a game from its end to its start, and finds where it was won and lost.

mod annotate;
mod assess;
mod explain;

use serde::{Deserialize, Serialize};
use tablut_text::t;
use tafl_engine::{plies_to_end, score_before, winning_chance};
use tafl_rules::{Move, Position, Side};

use crate::Question;
pub(crate) use assess::assess_several;

/// A move is a mistake if it gives away this much of its side's chance.
const MISTAKE: f32 = 0.12;
const BLUNDER: f32 = 0.25;
/// A forced result within this many plies is one that a person could have seen.
const IN_SIGHT: i32 = 7;

/// How a position stands for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    pub score: i32,
    /// The best play from there. Empty once the game has ended.
    pub line: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    Mistake,
    Blunder,
    MissedWin,
}

impl Judgement {
    pub fn name(self) -> String {
        match self {
            Self::Mistake => t!("judgement-mistake"),
            Self::Blunder => t!("judgement-blunder"),
            Self::MissedWin => t!("judgement-missed-win"),
        }
    }

    /// As players write it after a move.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Mistake => "?",
            Self::Blunder => "??",
            Self::MissedWin => "?!",
        }
    }
}

/// A mistake, a blunder or a missed win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
}

/// It asks one [`Question`] after another. A game always gets the same review, on any device.
#[derive(Clone, Debug)]
pub struct Review {
    end: Position,
    nodes: u64,
    /// The last position's first.
    assessed: Vec<Assessment>,
    /// In the order of the game.
    bad_moves: Vec<BadMove>,
}

impl Review {
    /// What the game searches for each position.
    pub const NODES: u64 = 50_000;

    pub fn new(end: Position, nodes: u64) -> Self {
        Self { end, nodes, assessed: Vec::new(), bad_moves: Vec::new() }
    }

    /// The last position, with the moves that led there.
    pub fn end(&self) -> &Position {
        &self.end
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

    fn add(&mut self, assessment: Assessment) {
        let Some(ply) = self.next_ply() else { return };
        if let Some((played, next)) = self.played_at(ply).zip(self.assessed.last()) {
            let before = self.end.rewound_to(ply);
            if let Some((judgement, &better)) =
                judgement(&before, &assessment, next).zip(assessment.line.first())
            {
                let case = explain::Case { before: &before, played, best: &assessment, next };
                let (side, reason) = (before.to_move(), case.sentence(judgement));
                self.bad_moves
                    .insert(0, BadMove { ply: ply + 1, side, played, judgement, better, reason });
            }
        }
        self.assessed.push(assessment);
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
        let assessment =
            self.end.plies().checked_sub(ply).and_then(|later| self.assessed.get(later));
        assessment.map_or(&[], |assessment| &assessment.line)
    }

    pub fn bad_moves(&self) -> &[BadMove] {
        &self.bad_moves
    }

    /// What is wrong with the move that led to the position after so many plies.
    pub fn bad_move_at(&self, ply: usize) -> Option<&BadMove> {
        self.bad_moves.iter().find(|bad_move| bad_move.ply == ply)
    }

    fn next_ply(&self) -> Option<usize> {
        self.end.plies().checked_sub(self.assessed.len())
    }

    fn played_at(&self, ply: usize) -> Option<Move> {
        self.end.history().nth(ply).map(|ply| ply.mv)
    }
}

fn judgement(before: &Position, best: &Assessment, next: &Assessment) -> Option<Judgement> {
    let (best, played) = (best.score, score_before(next.score));
    let is_in_sight = |score| plies_to_end(score).is_some_and(|plies| plies <= IN_SIGHT);
    let is_won = |score| score > 0 && plies_to_end(score).is_some();
    let chance = |score| winning_chance(before.variant(), before.to_move(), score);
    let loss = chance(best) - chance(played);
    // However bad things were, the move that loses by force is the answer to "why did I lose?".
    let loses = played < 0 && is_in_sight(played) && plies_to_end(best).is_none();
    if is_won(best) && is_in_sight(best) && !is_won(played) {
        Some(Judgement::MissedWin)
    } else if loss >= BLUNDER || loses {
        Some(Judgement::Blunder)
    } else {
        (loss >= MISTAKE).then_some(Judgement::Mistake)
    }
}
