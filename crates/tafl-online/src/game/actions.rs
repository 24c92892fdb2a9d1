//! All that a player does apart from moving.

use tafl_rules::Side;

use super::{Game, Refused, limits};
use crate::{
    Millis,
    api::{Action, Kind, NewAction, Offer, OfferKind, Said, Status},
};

impl Game {
    pub fn allows(&self, side: Side, action: Action, now: Millis) -> bool {
        let (seat, plies) = (&self.seats[side], self.moves.len());
        let is_under_way = self.status == Status::Playing && self.is_binding();
        let is_offered = |kind| self.offer == Some(Offer { kind, by: !side });
        match action {
            _ if self.is_closed => false,
            Action::Abort => matches!(self.status, Status::Open | Status::Playing) && !is_under_way,
            Action::Resign => is_under_way,
            Action::Claim => self.claim_at(side).is_some_and(|at| now >= at),
            Action::OfferDraw => {
                let is_due = |last| plies >= last + limits::PLIES_BETWEEN_DRAW_OFFERS;
                is_under_way && self.offer.is_none() && seat.draw_offered_at_ply.is_none_or(is_due)
            }
            Action::AcceptDraw => is_offered(OfferKind::Draw),
            Action::OfferTakeback => {
                self.status == Status::Playing
                    && !self.terms.rated
                    && self.offer.is_none()
                    && self.plies_to_take_back(side).is_some()
                    && seat.takeback_offers < limits::TAKEBACK_OFFERS
            }
            Action::AcceptTakeback => is_offered(OfferKind::Takeback),
            Action::Rematch => {
                let may_offer =
                    self.offer.is_none() && seat.rematch_offers < limits::REMATCH_OFFERS;
                self.status == Status::Ended
                    && !self.is_rematch_agreed
                    && (may_offer || is_offered(OfferKind::Rematch))
            }
            Action::Decline => self.offer.is_some(),
            Action::Say(_) => self.status != Status::Open && seat.phrases < limits::PHRASES,
        }
    }

    pub fn act(&mut self, side: Side, new: NewAction, now: Millis) -> Result<(), Refused> {
        self.advance(now);
        let has_offer = |kind, by| self.offer == Some(Offer { kind, by });
        let action = match new.action {
            // Two offers that cross are an agreement.
            Action::OfferDraw if has_offer(OfferKind::Draw, !side) => Action::AcceptDraw,
            Action::Rematch if self.is_rematch_agreed || has_offer(OfferKind::Rematch, side) => {
                return Ok(());
            }
            Action::OfferTakeback | Action::AcceptTakeback => {
                self.check_seen(new.seen).map(|()| new.action)?
            }
            action => action,
        };
        if !self.allows(side, action, now) {
            return Err(Refused::NotAllowed);
        }
        let seat = &mut self.seats[side];
        seat.seen = now;
        match action {
            Action::Abort => self.stop(Status::Aborted, now),
            Action::Resign => self.end(Some(!side), "resignation", now),
            Action::Claim => self.end(Some(side), "abandonment", now),
            Action::OfferDraw => {
                seat.draw_offered_at_ply = Some(self.moves.len());
                self.make_offer(OfferKind::Draw, side);
            }
            Action::AcceptDraw => self.end(None, "agreement", now),
            Action::OfferTakeback => {
                seat.takeback_offers += 1;
                self.make_offer(OfferKind::Takeback, side);
            }
            Action::AcceptTakeback => self.take_back(!side, now),
            Action::Rematch if self.offer.is_some() => {
                (self.offer, self.is_rematch_agreed) = (None, true);
            }
            Action::Rematch => {
                seat.rematch_offers += 1;
                self.make_offer(OfferKind::Rematch, side);
            }
            Action::Decline => {
                self.offer = None;
                self.emit(Kind::Declined, Some(side));
            }
            Action::Say(phrase) => {
                seat.phrases += 1;
                let number = self.emit(Kind::Said, Some(side)).number;
                self.said = Some(Said { phrase, by: side, number });
            }
        }
        Ok(())
    }

    fn make_offer(&mut self, kind: OfferKind, by: Side) {
        self.offer = Some(Offer { kind, by });
        self.emit(Kind::Offer, Some(by));
    }
}
