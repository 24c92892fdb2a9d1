//! Principal-variation search.

use tafl_rules::{Move, Side};

use super::{MAX_PLY, Search, table::Bound};
use crate::{
    evaluation::evaluate,
    score::{self, INFINITE},
};

/// The first few moves of a node are never searched less deeply.
const FULL_DEPTH_MOVES: usize = 4;
/// Near the leaves, a lead of this much for each remaining ply is taken to be safe.
const SAFE_LEAD_PER_PLY: i32 = 120;

impl Search<'_> {
    /// The score of the `index`th move to be tried. The first gets the whole window; the rest need
    /// only be shown to be no better, and are searched again if they are.
    pub(super) fn try_move(
        &mut self,
        mv: Move,
        index: usize,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let was_calm = self.position.roads().is_empty();
        self.position.play_unchecked(mv);
        let reduction = if was_calm { self.reduction(index, depth) } else { 0 };
        let mut search = |depth, beta: i32| -self.alpha_beta(depth, ply + 1, -beta, -alpha);
        let mut score = INFINITE;
        if reduction > 0 {
            score = search(depth - 1 - reduction, alpha + 1);
        }
        if score > alpha && index > 0 {
            score = search(depth - 1, alpha + 1);
        }
        if index == 0 || (alpha < score && score < beta) {
            score = search(depth - 1, beta);
        }
        self.position.undo();
        score
    }

    /// How many plies to spare on the move just played, which is none if it forces anything.
    fn reduction(&self, index: usize, depth: i32) -> i32 {
        let reducible = self.style.reductions
            && depth >= 3
            && index >= FULL_DEPTH_MOVES
            && self.position.last_ply().is_some_and(|ply| ply.captures.is_empty())
            && self.position.roads().is_empty();
        if reducible { (1 + (index.ilog2() * depth.ilog2() / 6) as i32).min(depth - 2) } else { 0 }
    }

    fn alpha_beta(&mut self, depth: i32, ply: usize, alpha: i32, beta: i32) -> i32 {
        if depth <= 0 && self.style.quiescence {
            return self.quiescence(ply, 0, alpha, beta);
        }
        if let Some(score) = self.visit(ply) {
            return score;
        }
        if depth <= 0 {
            return evaluate(&self.position);
        }
        let hash = self.position.hash();
        let entry = self.table.probe(hash);
        // A stored score knows nothing of how this line came here, or of how few moves are left.
        let timeless = self.position.occurrences() == 1
            && self.position.plies_left().is_none_or(|left| left > depth as usize);
        if beta - alpha == 1 && timeless {
            let stored = entry.and_then(|entry| entry.settles(depth, ply, alpha, beta));
            if let Some(score) = stored.or_else(|| self.safe_lead(depth, beta)) {
                return score;
            }
        }

        let (mut best_score, mut best) = (-INFINITE, entry.and_then(|entry| entry.best));
        let frame = self.ordering.open(&self.position, ply, best, |_, _| true);
        let mut index = 0;
        while let Some(mv) = self.ordering.next(frame) {
            let score = self.try_move(mv, index, depth, ply, alpha.max(best_score), beta);
            if score > alpha.max(best_score) {
                best = Some(mv);
            }
            best_score = best_score.max(score);
            if self.clock.has_expired() {
                break;
            }
            if score >= beta {
                self.ordering.reward(&self.position, mv, depth, ply);
                break;
            }
            index += 1;
        }
        self.ordering.close(frame);

        if timeless && !self.clock.has_expired() {
            let bound = match best_score {
                score if score >= beta => Bound::AtLeast,
                score if score > alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            self.table.store(hash, best, best_score, bound, depth, ply);
        }
        best_score
    }

    fn safe_lead(&self, depth: i32, beta: i32) -> Option<i32> {
        let calm = self.position.roads().is_empty() && !score::is_decided(beta);
        (self.style.reductions && depth <= 3 && calm)
            .then(|| evaluate(&self.position) - SAFE_LEAD_PER_PLY * depth)
            .filter(|&score| score >= beta)
    }

    /// Counts a node, and gives its score if that needs no search.
    pub(super) fn visit(&mut self, ply: usize) -> Option<i32> {
        self.clock.count_node();
        let position = &self.position;
        if let Some(outcome) = position.outcome() {
            Some(score::of_outcome(outcome, position.to_move(), ply))
        } else if position.to_move() == Side::Defenders && !position.roads().is_empty() {
            Some(score::win_at(ply + 1))
        } else if ply >= MAX_PLY || self.clock.has_expired() {
            Some(evaluate(position))
        } else {
            None
        }
    }
}
