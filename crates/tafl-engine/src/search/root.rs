//! The first ply, searched deeper and deeper.

use tafl_rules::{Move, Position};

use super::{MAX_PLY, Search, alpha_beta::Window, line::Moves, pruning};
use crate::{
    Line, Request,
    random::SeededRng,
    score::{self, INFINITE},
    winning_move,
};

/// For this many plies a move up to `OPENING_SLACK` worse than the best may be chosen, so that
/// games differ.
const OPENING_PLIES: usize = 6;
const OPENING_SLACK: i32 = 20;
/// A search first expects a score this near to the last one.
const ASPIRATION: i32 = 30;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    mv: Move,
    /// Added to the score when moves are compared, which varies play at no cost to the search.
    noise: i32,
    score: i32,
    line: Moves,
}

impl Candidate {
    /// In a seeded order, so that even exact ties vary from game to game.
    pub(super) fn all(request: &Request) -> Vec<Self> {
        let position = &request.position;
        let mut rng = SeededRng::new(position, request.seed);
        let is_opening = position.plies() < OPENING_PLIES && request.lines <= 1;
        let slack = if is_opening { OPENING_SLACK } else { 0 };
        let moves = rng.shuffled_moves(position).into_iter();
        moves.map(|mv| Self { mv, noise: rng.up_to(slack), score: 0, line: Moves::EMPTY }).collect()
    }

    pub(super) fn to_line(self, root: &Position) -> Line {
        let mut pv = Vec::with_capacity(MAX_PLY + 2);
        pv.extend_from_slice(self.line.as_slice());
        // The search stops at a threat that nothing answers. A reader wants to see it carried out.
        if score::plies_to_end(self.score) == Some(pv.len() as i32 + 2) {
            let mut position = root.clone();
            pv.iter().for_each(|&mv| position.play_unchecked(mv));
            let ending = position.legal_moves().find_map(|in_vain| {
                let mut after = position.clone();
                after.play_unchecked(in_vain);
                Some([in_vain, winning_move(&after)?])
            });
            pv.extend(ending.into_iter().flatten());
        }
        Line { score: self.score, pv }
    }

    fn liked(&self) -> i32 {
        score::shifted(self.score, self.noise)
    }
}

impl Search<'_> {
    /// Brings the best `lines` candidates to the front, and returns the depth that was finished.
    pub(super) fn deepen(
        &mut self,
        candidates: &mut [Candidate],
        lines: usize,
        first_depth: i32,
    ) -> i32 {
        self.glance(candidates);
        let mut finished = 0;
        for depth in first_depth..MAX_PLY as i32 {
            // Half a depth would leave several lines with scores that cannot be compared.
            self.spare_candidates.clear();
            self.spare_candidates.extend(candidates.iter().filter(|_| lines > 1));
            if !self.iterate(candidates, lines, depth) {
                candidates[..self.spare_candidates.len()].copy_from_slice(&self.spare_candidates);
                break;
            }
            finished = depth;
            if candidates.len() == 1 {
                break;
            }
            if candidates[..lines].iter().all(|candidate| score::is_decided(candidate.score)) {
                return finished.max(self.prove(candidates, lines));
            }
        }
        finished
    }

    /// A first order that takes no time, and already takes a win and avoids a plain loss.
    fn glance(&mut self, candidates: &mut [Candidate]) {
        for index in 0..candidates.len() {
            let candidate = &mut candidates[index];
            self.play(candidate.mv, 0);
            candidate.score = -self.visit(1).unwrap_or_else(|| self.evaluate(1));
            candidate.line.set(candidate.mv, self.frames[1].best_line.as_slice());
            self.position.undo();
            settle_last(&mut candidates[..=index]);
        }
    }

    /// A selective search may find a long win before a short one, or misjudge how long a loss can
    /// be put off. This one leaves nothing out. If time runs out first, what was found stands.
    fn prove(&mut self, candidates: &mut [Candidate], lines: usize) -> i32 {
        self.selective = false;
        let mut trial = std::mem::take(&mut self.spare_candidates);
        trial.clear();
        trial.extend_from_slice(candidates);
        for depth in 1..MAX_PLY as i32 {
            if !self.iterate(&mut trial, lines, depth) {
                break;
            }
            // Any quicker end would have been seen at this depth.
            let is_exact = |line: &Candidate| {
                score::plies_to_end(line.score).is_some_and(|plies| plies <= depth + 2)
            };
            if trial[..lines].iter().all(is_exact) {
                candidates.copy_from_slice(&trial);
                return depth;
            }
        }
        0
    }

    /// Whether the depth was finished. Half of one is still of use, since it tries the best first.
    fn iterate(&mut self, candidates: &mut [Candidate], lines: usize, depth: i32) -> bool {
        if !self.clock.allows(depth) {
            return false;
        }
        for line in 0..lines {
            self.aspire(&mut candidates[line..], depth);
            settle_last(&mut candidates[..=line]);
            if self.clock.has_expired() {
                return false;
            }
        }
        true
    }

    fn aspire(&mut self, candidates: &mut [Candidate], depth: i32) {
        let mut expected = candidates[0].liked();
        let mut reach = if depth < 4 { INFINITE } else { ASPIRATION };
        let around = |score: i32, by: i32| match score + by {
            edge if score::is_decided(edge) || score::is_decided(score) => by.signum() * INFINITE,
            edge => edge,
        };
        let mut window = Window { alpha: around(expected, -reach), beta: around(expected, reach) };
        while !self.clock.has_expired() {
            expected = self.best_of(candidates, depth, window);
            reach *= 2;
            match expected {
                _ if expected <= window.alpha => window.alpha = around(expected, -reach),
                _ if expected >= window.beta => window.beta = around(expected, reach),
                _ => break,
            }
        }
    }

    fn best_of(&mut self, candidates: &mut [Candidate], depth: i32, window: Window) -> i32 {
        let mut best = -INFINITE;
        for index in 0..candidates.len() {
            let Candidate { mv, noise, .. } = candidates[index];
            let [alpha, beta] =
                [window.alpha.max(best), window.beta].map(|edge| score::shifted(edge, -noise));
            let is_late = self.selective && index >= 3 && self.position.best_victim(mv).is_none();
            let reduction =
                if is_late { pruning::reduction(depth, index as i32, 0, true) } else { 0 };
            let score = self.try_move(mv, index == 0, depth, reduction, 0, Window { alpha, beta });
            if self.clock.has_expired() {
                break;
            }
            best = best.max(score::shifted(score, noise));
            if score > alpha {
                candidates[index].score = score;
                candidates[index].line.set(mv, self.frames[1].best_line.as_slice());
                candidates[..=index].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        best
    }
}

/// Moves the last candidate to its place among the others, which are in order.
fn settle_last(candidates: &mut [Candidate]) {
    let Some((last, others)) = candidates.split_last() else { return };
    let place = others.partition_point(|other| other.liked() >= last.liked());
    candidates[place..].rotate_right(1);
}
