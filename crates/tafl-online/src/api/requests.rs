//! What a player asks of the server.

use serde::{Deserialize, Serialize};
use tafl_daily::Name;
use tafl_rules::Move;

use crate::{Millis, Terms};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewGame {
    #[serde(flatten)]
    pub terms: Terms,
    #[serde(flatten)]
    pub player: Introduction,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Introduction {
    pub name: Name,
    /// A program must say so. Its token is then labelled as a bot, and plays no rated game.
    #[serde(default)]
    pub bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewMove {
    /// It counts from 1.
    pub ply: usize,
    #[serde(rename = "move")]
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub mv: Move,
    /// How long the player took by their own clock, so that some lag can be given back.
    pub think_ms: Option<Millis>,
    /// The game's `number` as the player saw it. A move from before a take-back is then refused.
    pub seen: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewAction {
    pub action: Action,
    /// As in a move.
    pub seen: Option<u32>,
}

/// An offer that meets the opponent's offer of the same thing accepts it, except for a take-back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Abort,
    Resign,
    Claim,
    OfferDraw,
    AcceptDraw,
    OfferTakeback,
    AcceptTakeback,
    Rematch,
    /// Turns the opponent's offer down, or withdraws your own.
    Decline,
    Say(Phrase),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    GoodMove,
    Oops,
    GoodGame,
    Thanks,
}

impl Phrase {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::GoodMove, Self::Oops, Self::GoodGame, Self::Thanks];
}

/// Carries a token to another device. It works once, for ten minutes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TransferCode {
    /// Letter case, spaces and hyphens do not matter.
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Transfer {
    pub token: String,
    pub name: String,
}
