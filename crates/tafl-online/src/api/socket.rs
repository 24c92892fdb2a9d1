//! The messages on a game's WebSocket.

use serde::{Deserialize, Serialize};
use tafl_daily::api::Problem;
use tafl_rules::{Move, Side};

use super::{GameView, NewAction, NewMove};

/// The address of a game's socket on a server such as `https://example.org/tablut`.
pub fn socket_url(server: &str, game: &str) -> String {
    let server = server.trim_end_matches('/').replacen("http", "ws", 1);
    format!("{server}/api/v1/games/{game}/socket")
}

/// From a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Command {
    /// Takes the token's seat. A browser cannot send the token as a header.
    Hello {
        token: String,
    },
    Ping,
    Move(NewMove),
    Act(NewAction),
}

/// From the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Message {
    #[serde(rename = "type")]
    pub kind: Kind,
    /// An event's own, and otherwise that of the latest event.
    pub number: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub side: Option<Side>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub mv: Option<Move>,
    /// That of a move, whether it was made or refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<usize>,
    /// The whole game, with `game` and with the last of the events that are sent together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Box<GameView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<Problem>,
}

/// All but `game`, `pong` and `refused` are events. Later versions may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Game,
    Pong,
    Refused,
    Created,
    Joined,
    Move,
    Offer,
    Declined,
    Takeback,
    Said,
    Connected,
    Disconnected,
    Ended,
    Rematch,
    /// A day after its end, a game takes no more actions, and its events are deleted.
    Closed,
    #[serde(other)]
    Unknown,
}

impl Message {
    pub fn new(kind: Kind, number: u32) -> Self {
        Self { kind, number, side: None, mv: None, ply: None, game: None, problem: None }
    }

    pub fn of_game(game: GameView) -> Self {
        Self { number: game.number, game: Some(game.into()), ..Self::new(Kind::Game, 0) }
    }
}
