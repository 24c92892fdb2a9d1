//! Plays out captures, king runs and threats, so that no position is judged in the middle of a fight.

use super::{
    Search, danger,
    picker::{Picker, Wanted},
};

/// Exchanges on a crowded board branch without end, so they are followed only this far.
const MAX_EXTRA_PLIES: i32 = 6;
/// So may threats that are answered by threats.
const MAX_PLIES_UNDER_THREAT: i32 = 10;

impl Search<'_> {
    pub(super) fn quiescence(&mut self, ply: usize, extra: i32, alpha: i32, beta: i32) -> i32 {
        if self.clock.has_expired() {
            return alpha;
        }
        if let Some(score) = self.visit(ply) {
            return score;
        }
        let (wanted, mut best) = match danger::threat(&self.position) {
            Some(_) if extra >= MAX_PLIES_UNDER_THREAT => return self.evaluate(ply),
            Some(threat) => self.answers(threat, ply),
            None => {
                let standing = self.evaluate(ply);
                if standing >= beta || extra >= MAX_EXTRA_PLIES {
                    return standing;
                }
                (Wanted::Fights, standing)
            }
        };
        let mut picker = Picker::open(self, ply, wanted, None);
        while best < beta
            && !self.clock.has_expired()
            && let Some((_, mv)) = picker.next(self)
        {
            self.play(mv, ply);
            let score = -self.quiescence(ply + 1, extra + 1, -beta, -alpha.max(best));
            self.position.undo();
            if score > alpha.max(best) {
                self.extend_line(ply, mv);
            }
            best = best.max(score);
        }
        picker.close(self);
        best
    }
}
