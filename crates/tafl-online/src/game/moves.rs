//! Moves, and taking them back.

use tafl_rules::{Position, Side};

use super::{Game, Refused, limits};
use crate::{
    Millis,
    api::{Kind, NewMove, Offer, OfferKind, Status},
};

impl Game {
    /// The same move for the same ply again is no error, and changes nothing.
    pub fn play(&mut self, side: Side, new: NewMove, now: Millis) -> Result<(), Refused> {
        self.advance(now);
        let NewMove { ply, mv, think_ms, seen } = new;
        let is_own = (ply % 2 == 1) == (side == self.terms.variant.rules().first);
        if is_own && ply.checked_sub(1).and_then(|index| self.moves.get(index)) == Some(&mv) {
            return Ok(());
        }
        self.check_seen(seen)?;
        match self.status {
            Status::Open => return Err(Refused::NotStarted),
            Status::Ended | Status::Aborted => return Err(Refused::GameOver),
            _ if side != self.to_move() => return Err(Refused::NotYourTurn),
            _ if ply != self.moves.len() + 1 => {
                return Err(Refused::WrongPly(self.moves.len() + 1));
            }
            Status::Playing => {}
        }
        let mut position = Position::new(self.terms.variant.clone());
        self.moves.iter().for_each(|&earlier| position.play_unchecked(earlier));
        position.play(mv).map_err(|rule| Refused::Illegal(mv, rule))?;
        if !self.press_clock(side, think_ms, now) {
            self.end(Some(!side), "timeout", now);
            return Err(Refused::GameOver);
        }
        self.moves.push(mv);
        (self.since, self.seats[side].seen) = (now, now);
        // A move answers the opponent's offer, and outdates any wish for a take-back.
        self.offer.take_if(|offer| *offer != Offer { kind: OfferKind::Draw, by: side });
        let event = self.emit(Kind::Move, Some(side));
        (event.mv, event.ply) = (Some(mv), Some(ply));
        match position.outcome() {
            Some(outcome) => self.end(outcome.winner, &outcome.reason.to_string(), now),
            None if ply >= limits::PLIES => self.end(None, "move-limit", now),
            None => {}
        }
        Ok(())
    }

    pub(super) fn check_seen(&self, seen: Option<u32>) -> Result<(), Refused> {
        if seen.is_some_and(|seen| seen < self.taken_back) {
            Err(Refused::TakenBack)
        } else {
            Ok(())
        }
    }

    pub(super) fn lag_quota(&self, side: Side) -> Millis {
        limits::LAG_QUOTA - self.seats[side].lag_used
    }

    /// Returns whether the move came in time.
    fn press_clock(&mut self, side: Side, think_ms: Option<Millis>, now: Millis) -> bool {
        let (elapsed, quota, is_running) =
            (now - self.since, self.lag_quota(side), self.has_begun());
        let Some(clock) = &mut self.clock else { return true };
        let before = clock.left_ms[side];
        if is_running {
            let lag =
                think_ms.map_or(0, |think| elapsed.saturating_sub(think.max(0))).clamp(0, quota);
            if elapsed - lag >= before {
                return false;
            }
            clock.spend(side, elapsed - lag);
            clock.add_increment(side);
            let used = &mut self.seats[side].lag_used;
            *used = (*used + lag - limits::LAG_REFILL).max(0);
        }
        self.times_before.push(before);
        // No run of take-backs can reach further than this.
        let reach = 4 * usize::from(limits::TAKEBACK_OFFERS);
        self.times_before.drain(..self.times_before.len().saturating_sub(reach));
        true
    }

    /// How many plies go if this side takes back its last move.
    pub(super) fn plies_to_take_back(&self, side: Side) -> Option<usize> {
        Some(if self.to_move() == side { 2 } else { 1 }).filter(|&plies| plies <= self.moves.len())
    }

    /// The clocks go back to where they stood before that move.
    pub(super) fn take_back(&mut self, side: Side, now: Millis) {
        for _ in 0..self.plies_to_take_back(side).unwrap_or(0) {
            self.moves.pop();
            let mover = self.to_move();
            if let Some((clock, before)) = self.clock.as_mut().zip(self.times_before.pop()) {
                clock.left_ms[mover] = before;
            }
        }
        (self.since, self.offer) = (now, None);
        self.taken_back = self.emit(Kind::Takeback, Some(side)).number;
    }
}
