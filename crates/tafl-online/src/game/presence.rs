//! Who is at the board.

use tafl_rules::Side;

use super::{Game, limits};
use crate::{
    Millis,
    api::{Kind, Offer, OfferKind, Status},
};

impl Game {
    /// Counts a socket that a server instance holds for a side.
    pub fn connect(&mut self, side: Side, instance: &str, now: Millis) {
        self.advance(now);
        if !self.is_closed {
            self.seats[side].sockets.push(instance.to_owned());
            self.emit(Kind::Connected, Some(side));
        }
    }

    pub fn disconnect(&mut self, side: Side, instance: &str, now: Millis) {
        self.advance(now);
        let seat = &mut self.seats[side];
        let Some(index) = seat.sockets.iter().position(|other| other == instance) else { return };
        seat.sockets.remove(index);
        seat.seen = now;
        // Otherwise a fast rematch could begin with nobody there to see it.
        if seat.sockets.is_empty() && self.terms.is_fast() {
            self.offer.take_if(|offer| *offer == Offer { kind: OfferKind::Rematch, by: side });
        }
        self.emit(Kind::Disconnected, Some(side));
    }

    /// Drops every socket of an instance that has stopped.
    pub fn lose_instance(&mut self, instance: &str, now: Millis) {
        for side in Side::ALL {
            while self.seats[side].sockets.iter().any(|other| other == instance) {
                self.disconnect(side, instance, now);
            }
        }
    }

    /// A player has deleted their data. A game under way is lost, and there is no rematch.
    pub fn withdraw(&mut self, side: Side, now: Millis) {
        self.advance(now);
        match self.status {
            Status::Playing if self.is_binding() => self.end(Some(!side), "resignation", now),
            Status::Open | Status::Playing => self.stop(Status::Aborted, now),
            Status::Ended | Status::Aborted => _ = self.emit(Kind::Declined, Some(side)),
        }
        (self.offer, self.seats[!side].rematch_offers) = (None, limits::REMATCH_OFFERS);
        self.seats[side].sockets.clear();
    }

    /// When a side will count as gone, unless it comes back.
    pub(super) fn gone_at(&self, side: Side) -> Option<Millis> {
        let seat = &self.seats[side];
        seat.sockets.is_empty().then_some(seat.seen + limits::ABSENCE)
    }

    /// When a side may claim the win. The opponent's absence counts only during their own turn.
    pub(super) fn claim_at(&self, side: Side) -> Option<Millis> {
        let is_waiting =
            self.status == Status::Playing && self.has_begun() && self.to_move() != side;
        let gone = self.gone_at(!side).filter(|_| is_waiting && self.terms.is_fast())?;
        Some(gone.max(self.since + limits::ABSENCE))
    }
}
