//! One game, as the server keeps it. It knows sides, and not who plays them.

mod actions;
mod deadline;
pub mod limits;
mod moves;
mod presence;
mod view;

use serde::{Deserialize, Serialize};
use tafl_rules::{IllegalMove, Move, Side};

use crate::{
    BySide, Clock, Leg, Millis, Rating, SideChoice, Terms,
    api::{Kind, Message, Offer, Said, Status},
};

/// Its JSON is stored, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    terms: Terms,
    status: Status,
    has_guest: bool,
    number: u32,
    moves: Vec<Move>,
    clock: Option<Clock>,
    /// The mover's time before each of the last moves, for a take-back.
    times_before: Vec<Millis>,
    /// When the offer, the turn or the time after the end began.
    since: Millis,
    seats: BySide<Seat>,
    offer: Option<Offer>,
    said: Option<Said>,
    /// The number of the last take-back's event.
    taken_back: u32,
    winner: Option<Side>,
    reason: Option<String>,
    first_leg: Option<Leg>,
    is_rematch_agreed: bool,
    next: Option<String>,
    is_closed: bool,
    /// What has happened since [`Self::take_events`].
    #[serde(skip)]
    events: Vec<Message>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Seat {
    /// The server instance of each open socket.
    sockets: Vec<String>,
    /// When the player last did anything, or closed a socket.
    seen: Millis,
    lag_used: Millis,
    draw_offered_at_ply: Option<usize>,
    takeback_offers: u8,
    rematch_offers: u8,
    phrases: u8,
    rating: Option<Rating>,
    rating_change: Option<i32>,
}

/// Why a game stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refused {
    #[error("both seats are taken")]
    SeatsTaken,
    #[error("the game has no second player yet")]
    NotStarted,
    #[error("the game is over")]
    GameOver,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the next ply is {0}")]
    WrongPly(usize),
    #[error("a move has been taken back since")]
    TakenBack,
    #[error("{0} is illegal: {1}")]
    Illegal(Move, IllegalMove),
    #[error("that cannot be done now")]
    NotAllowed,
}

impl Refused {
    /// For programs.
    pub fn code(self) -> &'static str {
        match self {
            Self::SeatsTaken => "seats-taken",
            Self::NotStarted => "not-started",
            Self::GameOver => "game-over",
            Self::NotYourTurn => "not-your-turn",
            Self::WrongPly(_) => "wrong-ply",
            Self::TakenBack => "taken-back",
            Self::Illegal(..) => "illegal-move",
            Self::NotAllowed => "not-allowed",
        }
    }
}

impl Game {
    /// An offer, with its host on the [seat](SideChoice::seat) that the terms give.
    pub fn new(terms: Terms, now: Millis) -> Self {
        let mut game = Self {
            clock: terms.clock.map(Clock::new),
            terms,
            status: Status::Open,
            has_guest: false,
            number: 0,
            moves: Vec::new(),
            times_before: Vec::new(),
            since: now,
            seats: BySide::from_fn(|_| Seat { seen: now, ..Seat::default() }),
            offer: None,
            said: None,
            taken_back: 0,
            winner: None,
            reason: None,
            first_leg: None,
            is_rematch_agreed: false,
            next: None,
            is_closed: false,
            events: Vec::new(),
        };
        game.emit(Kind::Created, None);
        game
    }

    /// Seats a second player, and returns their side. `lot` decides it if the host left it open.
    pub fn join(&mut self, lot: Side, now: Millis) -> Result<Side, Refused> {
        self.advance(now);
        match self.status {
            Status::Open => {}
            Status::Aborted => return Err(Refused::GameOver),
            _ => return Err(Refused::SeatsTaken),
        }
        let mut side = !self.terms.side.seat();
        if self.terms.side == SideChoice::Random && lot != side {
            self.seats.swap();
            side = lot;
        }
        (self.status, self.has_guest, self.since) = (Status::Playing, true, now);
        Side::ALL.into_iter().for_each(|side| self.seats[side].seen = now);
        self.emit(Kind::Joined, Some(side));
        Ok(side)
    }

    /// The next game, once both players want one. It is given once. The players swap sides.
    pub fn start_rematch(&mut self, id: impl FnOnce() -> String, now: Millis) -> Option<Self> {
        if !self.is_rematch_agreed || self.next.is_some() {
            return None;
        }
        self.next = Some(id());
        self.emit(Kind::Rematch, None);
        let mut game = Self::new(self.terms.clone(), now);
        game.join(Side::Defenders, now).ok()?;
        if self.terms.is_match && self.first_leg.is_none() {
            game.first_leg = Some(Leg::new(self.winner, self.moves.len(), &self.terms));
        }
        Some(game)
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn set_rating(&mut self, side: Side, rating: Option<Rating>, change: Option<i32>) {
        (self.seats[side].rating, self.seats[side].rating_change) = (rating, change);
    }

    pub fn take_events(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.events)
    }

    fn to_move(&self) -> Side {
        let first = self.terms.variant.rules().first;
        if self.moves.len().is_multiple_of(2) { first } else { !first }
    }

    fn has_begun(&self) -> bool {
        self.moves.len() >= Clock::FREE_PLIES
    }

    /// Whether it can no longer be aborted. Or the loser of a match's first game could walk away.
    fn is_binding(&self) -> bool {
        self.has_begun() || self.first_leg.is_some()
    }

    fn emit(&mut self, kind: Kind, side: Option<Side>) -> &mut Message {
        self.number += 1;
        self.events.push_mut(Message { side, ..Message::new(kind, self.number) })
    }

    fn end(&mut self, winner: Option<Side>, reason: &str, now: Millis) {
        self.clock = self.clock_at(now);
        (self.winner, self.reason) = (winner, Some(reason.to_owned()));
        self.stop(Status::Ended, now);
    }

    fn stop(&mut self, status: Status, now: Millis) {
        (self.status, self.since, self.offer) = (status, now, None);
        self.emit(Kind::Ended, None);
    }

    fn clock_at(&self, now: Millis) -> Option<Clock> {
        let mut clock = self.clock?;
        if self.status == Status::Playing && self.has_begun() {
            clock.spend(self.to_move(), now - self.since);
        }
        Some(clock)
    }
}
