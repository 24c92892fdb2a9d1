use tafl_rules::Side;

use super::Game;
use crate::{
    Millis,
    api::{Action, GameView, Player, Status, Winner},
};

impl Game {
    /// The game for one side or for a spectator. The server adds the id, the dates and who plays.
    pub fn view(&self, you: Option<Side>, now: Millis) -> GameView {
        use Action::*;
        let actions = [
            Abort,
            Resign,
            Claim,
            OfferDraw,
            AcceptDraw,
            OfferTakeback,
            AcceptTakeback,
            Rematch,
            Decline,
        ];
        let may = |action: &Action| you.is_some_and(|side| self.allows(side, *action, now));
        let is_waiting = matches!(self.status, Status::Open | Status::Playing) && !self.has_begun();
        let time_until = |moment: Millis| (moment - now).max(0);
        GameView {
            id: String::new(),
            number: self.number,
            terms: self.terms.clone(),
            status: self.status,
            created_ms: 0,
            ended_ms: None,
            attackers: self.player(Side::Attackers, now),
            defenders: self.player(Side::Defenders, now),
            you,
            moves: self.moves.clone(),
            to_move: self.to_move(),
            result: (self.status == Status::Ended).then(|| Winner::of(self.winner)),
            reason: self.reason.clone(),
            expires_in_ms: self.deadline().filter(|_| is_waiting).map(time_until),
            claim_in_ms: you.and_then(|side| self.claim_at(side)).map(time_until),
            offer: self.offer,
            may: actions.into_iter().filter(may).collect(),
            said: self.said,
            first_leg: self.first_leg,
            next: self.next.clone(),
        }
    }

    fn player(&self, side: Side, now: Millis) -> Option<Player> {
        let seat = &self.seats[side];
        (self.has_guest || side == self.terms.side.seat()).then(|| Player {
            rating: seat.rating.map(|rating| rating.points()),
            provisional: seat.rating.is_some_and(|rating| rating.is_provisional()),
            rating_change: seat.rating_change,
            connected: !seat.sockets.is_empty(),
            time_left_ms: self.clock_at(now).map(|clock| clock.left_ms[side]),
            ..Player::default()
        })
    }
}
