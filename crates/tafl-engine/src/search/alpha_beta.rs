//! Principal-variation search.

use tafl_rules::Move;

use super::{
    Search, danger,
    picker::{Picker, Wanted},
    pruning::{self, QuietNode},
    table::{Bound, Entry},
};
use crate::score::{self, INFINITE};

/// The scores between which a search has to be exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Search<'_> {
    pub(super) fn alpha_beta(&mut self, mut depth: i32, ply: usize, alpha: i32, beta: i32) -> i32 {
        if depth <= 0 || self.clock.has_expired() {
            return self.quiescence(ply, 0, alpha, beta);
        }
        if let Some(score) = self.visit(ply) {
            return score;
        }
        let on_best_line = beta - alpha > 1;
        // Nothing found here can beat a quicker win found elsewhere.
        let quickest = score::win_at(ply + 1);
        if alpha >= quickest || beta <= -quickest {
            return if alpha >= quickest { quickest } else { -quickest };
        }

        let key = self.key(ply);
        let entry = self.table.probe(key);
        if !on_best_line
            && let Some(score) = entry.and_then(|entry| self.settled(entry, depth, ply, beta))
        {
            return score;
        }
        let threat = danger::threat(&self.position);
        let evaluation = threat
            .is_none()
            .then(|| entry.map_or_else(|| self.evaluate(ply), |entry| entry.evaluation));
        self.frames[ply].evaluation = evaluation;
        let earlier = ply.checked_sub(2).and_then(|ply| self.frames[ply].evaluation);
        let quiet_node = evaluation
            .filter(|_| self.selective)
            .map(|evaluation| QuietNode { evaluation, improving: Some(evaluation) > earlier });
        if !on_best_line
            && let Some(score) =
                quiet_node.and_then(|quiet_node| pruning::safe_lead(quiet_node, depth, beta))
        {
            return score;
        }

        let remembered = entry.and_then(|entry| entry.best);
        // With no move to start from, a shallower search that finds one is the better bargain.
        depth -= i32::from(quiet_node.is_some() && remembered.is_none() && depth >= 4);
        let (wanted, floor) =
            threat.map_or((Wanted::All, -INFINITE), |threat| self.answers(threat, ply));
        let repetitions_met = self.repetitions_met;
        let mut picker = Picker::open(self, ply, wanted, remembered);
        let (score, best) =
            self.try_moves(&mut picker, quiet_node, floor, depth, ply, Window { alpha, beta });
        picker.close(self);

        if !self.clock.has_expired() {
            let bound = match score {
                _ if score >= beta => Bound::AtLeast,
                _ if score > alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            let (best, evaluation) = (best.or(remembered), evaluation.unwrap_or_default());
            self.remember(
                key,
                Entry { best, score, evaluation, depth, bound },
                ply,
                repetitions_met,
            );
        }
        score
    }

    /// The best score, and its move if that beats `alpha`.
    #[inline]
    fn try_moves(
        &mut self,
        picker: &mut Picker,
        quiet_node: Option<QuietNode>,
        mut best_score: i32,
        depth: i32,
        ply: usize,
        mut window: Window,
    ) -> (i32, Option<Move>) {
        let on_best_line = window.beta - window.alpha > 1;
        let (mut best, mut tried) = (None, 0);
        while best_score < window.beta
            && let Some((history, mv)) = picker.next(self)
        {
            let late = quiet_node.filter(|_| picker.is_among_the_rest() && tried > 0);
            // A loss is believed only once every move has been tried.
            let has_a_way_out = !score::is_decided(best_score) || best_score > 0;
            if has_a_way_out
                && late.is_some_and(|quiet_node| {
                    pruning::has_tried_enough(quiet_node, tried, depth, window.alpha)
                })
            {
                break;
            }
            let reduction =
                late.map_or(0, |_| pruning::reduction(depth, tried, history, on_best_line));
            let score = self.try_move(mv, tried == 0, depth, reduction, ply, window);
            if self.clock.has_expired() {
                break;
            }
            tried += 1;
            best_score = best_score.max(score);
            if score > window.alpha {
                (best, window.alpha) = (Some(mv), score);
                if on_best_line {
                    self.extend_line(ply, mv);
                }
            }
        }
        if let Some(mv) = best {
            self.reward(picker, mv, depth, ply);
        }
        (best_score, best)
    }

    /// The first move gets the whole window. The rest need only be shown to be no better, and are
    /// searched again if they are.
    #[inline]
    pub(super) fn try_move(
        &mut self,
        mv: Move,
        first: bool,
        depth: i32,
        mut reduction: i32,
        ply: usize,
        Window { alpha, beta }: Window,
    ) -> i32 {
        self.play(mv, ply);
        if reduction > 0 && danger::threat(&self.position).is_some() {
            // A threat has few answers, so it is cheap to look at properly.
            reduction = (reduction - 2).max(0);
        }
        let mut search = |depth, beta: i32| -self.alpha_beta(depth, ply + 1, -beta, -alpha);
        let mut score = INFINITE;
        if reduction > 0 {
            score = search(depth - 1 - reduction, alpha + 1);
        }
        if score > alpha && !first {
            score = search(depth - 1, alpha + 1);
        }
        if first || (alpha < score && score < beta) {
            score = search(depth - 1, beta);
        }
        self.position.undo();
        score
    }

    /// Moves the best move up in the order, and those that were tried in vain down.
    #[inline]
    fn reward(&mut self, picker: &Picker, best: Move, depth: i32, ply: usize) {
        let is_quiet = self.position.best_victim(best).is_none();
        let killers = &mut self.frames[ply].killers;
        if is_quiet && killers[0] != Some(best) {
            *killers = [Some(best), killers[0]];
        }
        let bonus = (120 * depth).min(1500);
        for &(_, mv) in &self.moves[picker.given()] {
            if let Some(piece) = self.position.board().piece_at(mv.from) {
                self.history.add(
                    picker.context,
                    piece,
                    mv,
                    if mv == best { bonus } else { -bonus / 2 },
                );
            }
        }
    }
}
