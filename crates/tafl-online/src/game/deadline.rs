//! What happens when nobody does anything.

use super::{Game, limits};
use crate::{
    Millis,
    api::{Kind, Status},
};

impl Game {
    /// When [`Self::advance`] would next change the game.
    pub fn deadline(&self) -> Option<Millis> {
        let is_brisk = self.terms.public && self.terms.is_fast();
        let (host, mover) = (self.terms.side.seat(), self.to_move());
        let left = self.clock.map(|clock| clock.left_ms[mover]);
        Some(match self.status {
            _ if self.is_closed => return None,
            Status::Open => {
                let gone = self.gone_at(host).filter(|_| is_brisk).unwrap_or(Millis::MAX);
                gone.min(self.since + limits::OFFER)
            }
            Status::Playing if self.has_begun() => {
                self.since + left.map_or(limits::UNTIMED_MOVE, |left| left + self.lag_quota(mover))
            }
            Status::Playing if is_brisk => self.since + limits::FIRST_MOVE,
            Status::Playing => self.since + left.unwrap_or(limits::UNTIMED_MOVE).max(limits::DAY),
            Status::Ended | Status::Aborted => self.since + limits::AFTER_END,
        })
    }

    /// Ends what is overdue. Every other change does this first.
    pub fn advance(&mut self, now: Millis) {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        match self.status {
            Status::Playing if self.is_binding() => self.end(Some(!self.to_move()), "timeout", now),
            Status::Open | Status::Playing => self.stop(Status::Aborted, now),
            Status::Ended | Status::Aborted => self.close(),
        }
    }

    /// Takes no more actions. Only for a game that is over.
    fn close(&mut self) {
        (self.is_closed, self.offer) = (true, None);
        self.seats.attackers.sockets.clear();
        self.seats.defenders.sockets.clear();
        self.emit(Kind::Closed, None);
    }
}
