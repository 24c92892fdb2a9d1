//! Plays out captures and king runs, so that no position is judged in the middle of a fight.

use tafl_rules::{Move, Piece};

use super::Search;
use crate::{evaluation::evaluate, score::INFINITE};

/// Exchanges on a crowded board branch without end, so they are followed only this far.
const MAX_EXTRA_PLIES: u32 = 4;

impl Search<'_> {
    pub(super) fn quiescence(&mut self, ply: usize, extra: u32, alpha: i32, beta: i32) -> i32 {
        if let Some(score) = self.visit(ply) {
            return score;
        }
        let position = &self.position;
        // An open road is like check in chess: the attackers cannot decline to answer it.
        let must_answer = !position.roads().is_empty();
        let mut best = if must_answer { -INFINITE } else { evaluate(position) };
        if best >= beta || (!must_answer && extra >= MAX_EXTRA_PLIES) {
            return best;
        }
        let king = position.board().king();
        let forcing = |mv: Move, victim: Option<Piece>| {
            must_answer
                || victim.is_some()
                || (Some(mv.from) == king && position.roads_from(mv.to).len() >= 2)
        };
        let frame = self.ordering.open(position, ply, None, forcing);
        while let Some(mv) = self.ordering.next(frame) {
            self.position.play_unchecked(mv);
            best = best.max(-self.quiescence(ply + 1, extra + 1, -beta, -alpha.max(best)));
            self.position.undo();
            if best >= beta || self.clock.has_expired() {
                break;
            }
        }
        self.ordering.close(frame);
        best
    }
}
