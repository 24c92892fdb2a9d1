//! What the server tells of games and players.

use serde::{Deserialize, Serialize};
use tafl_rules::{Declaration, Move, Position, Side};

use super::{Action, Phrase};
use crate::{Clock, Leg, MatchScore, Millis, Terms};

/// A game as one player or spectator sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GameView {
    pub id: String,
    /// That of the latest event. It only grows.
    pub number: u32,
    #[serde(flatten)]
    pub terms: Terms,
    pub status: Status,
    /// Unix time.
    pub created_ms: Millis,
    pub ended_ms: Option<Millis>,
    /// While the game is open and `side` is `random`, the host's seat may yet change.
    pub attackers: Option<Player>,
    pub defenders: Option<Player>,
    /// The side of the token that asks.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub you: Option<Side>,
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    pub moves: Vec<Move>,
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub to_move: Side,
    pub result: Option<Winner>,
    /// As in `tafl replay`, or `abandonment` for a claimed win.
    pub reason: Option<String>,
    /// The time until the offer lapses, or until the game is aborted for want of a first move.
    pub expires_in_ms: Option<Millis>,
    /// The time until you may claim the win, if your opponent stays away.
    pub claim_in_ms: Option<Millis>,
    pub offer: Option<Offer>,
    /// What you may do now, apart from moving and saying a phrase.
    pub may: Vec<Action>,
    pub said: Option<Said>,
    /// Only in the second game of a match, where the players have the other sides.
    pub first_leg: Option<Leg>,
    /// The id of the rematch, or of the second game of the match.
    pub next: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It waits for a second player.
    Open,
    Playing,
    Ended,
    /// It was called off, and has no result.
    Aborted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    Attackers,
    Defenders,
    Draw,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Player {
    /// Names the player, for the operator. Null once they have deleted their data.
    pub id: Option<String>,
    /// Null if it is deleted or hidden. Show it as text only.
    pub name: Option<String>,
    pub bot: bool,
    /// Only in a rated game, as it stood at the start.
    pub rating: Option<i32>,
    pub provisional: bool,
    pub rating_change: Option<i32>,
    pub connected: bool,
    /// At the moment of this answer.
    pub time_left_ms: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Offer {
    pub kind: OfferKind,
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub by: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

/// The last phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Said {
    pub phrase: Phrase,
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub by: Side,
    /// That of its event.
    pub number: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Lobby {
    /// The public offers, the newest first.
    pub offers: Vec<GameView>,
    /// The public games under way, the newest first.
    pub playing: Vec<GameView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MyGames {
    /// Your offers and games under way. Those in which it is your turn come first.
    pub current: Vec<GameView>,
    /// How many of those there are.
    pub your_turn: usize,
    /// Those that ended after `ended_after`, the earliest first.
    pub ended: Vec<GameView>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RatingTable {
    /// The established players, the best first.
    pub top: Vec<RatedPlayer>,
    pub you: Option<RatedPlayer>,
    /// The points that having the attackers is taken to be worth.
    pub attackers_advantage: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RatedPlayer {
    pub id: String,
    /// Null if it is hidden.
    pub name: Option<String>,
    pub rating: i32,
    pub provisional: bool,
    pub games: u32,
}

impl Winner {
    pub fn of(side: Option<Side>) -> Self {
        match side {
            Some(Side::Attackers) => Self::Attackers,
            Some(Side::Defenders) => Self::Defenders,
            None => Self::Draw,
        }
    }

    pub fn side(self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| Self::of(Some(side)) == self)
    }
}

impl GameView {
    pub fn player(&self, side: Side) -> Option<&Player> {
        if side == Side::Attackers { &self.attackers } else { &self.defenders }.as_ref()
    }

    pub fn position(&self) -> Position {
        let mut position = Position::new(self.terms.variant.clone());
        _ = self.moves.iter().try_for_each(|&mv| position.play(mv));
        position
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Ended | Status::Aborted)
    }

    pub fn is_your_turn(&self) -> bool {
        self.status == Status::Playing && self.you == Some(self.to_move)
    }

    pub fn is_clock_running(&self) -> bool {
        self.status == Status::Playing
            && self.terms.clock.is_some()
            && self.moves.len() >= Clock::FREE_PLIES
    }

    /// The ending as a record keeps it, if the board does not show it.
    pub fn declaration(&self) -> Option<Declaration> {
        Some(match (self.result?.side(), self.reason.as_deref()?) {
            (None, _) => Declaration::AgreedDraw,
            (Some(winner), "resignation") => Declaration::Resignation(!winner),
            (Some(winner), "timeout") => Declaration::Timeout(!winner),
            (Some(winner), _) => Declaration::Win(winner),
        })
    }

    /// Once the second game of a match has ended.
    pub fn match_score(&self) -> Option<MatchScore> {
        let second = Leg::new(self.result?.side(), self.moves.len(), &self.terms);
        Some(MatchScore::of(self.first_leg?, second))
    }
}
