//! What a game is played on.

use serde::{Deserialize, Serialize};
use tafl_rules::{Side, Variant};

use crate::TimeControl;

/// The side of the player who offers a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum SideChoice {
    Attackers,
    Defenders,
    #[default]
    Random,
}

impl SideChoice {
    /// Where the host sits until somebody joins.
    pub fn seat(self) -> Side {
        if self == Self::Defenders { Side::Defenders } else { Side::Attackers }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Terms {
    /// A game's id, such as `tablut`, or a rules string.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    #[serde(default = "Variant::tablut")]
    pub variant: Variant,
    #[serde(default)]
    pub side: SideChoice,
    pub clock: Option<TimeControl>,
    /// It needs a clock, a built-in game, and two people.
    #[serde(default)]
    pub rated: bool,
    /// It is listed in the lobby, and then among the games to watch.
    #[serde(default)]
    pub public: bool,
    /// It is one of two games with sides swapped.
    #[serde(default, rename = "match")]
    pub is_match: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadTerms {
    #[error("a clock starts with 1 second to 30 days, and gains at most 7 days a move")]
    Clock,
    #[error("a rated game needs a clock")]
    RatedWithoutClock,
    #[error("house rules cannot be rated")]
    RatedHouseRules,
}

impl Terms {
    /// An unrated game by link, on a side drawn by lot.
    pub fn new(variant: Variant, clock: Option<TimeControl>) -> Self {
        let side = SideChoice::Random;
        Self { variant, side, clock, rated: false, public: false, is_match: false }
    }

    pub fn check(&self) -> Result<(), BadTerms> {
        let is_sound = |clock: TimeControl| {
            (1..=TimeControl::LONGEST.initial_s).contains(&clock.initial_s)
                && clock.increment_s <= TimeControl::LONGEST.increment_s
        };
        match self.clock {
            Some(clock) if !is_sound(clock) => Err(BadTerms::Clock),
            None if self.rated => Err(BadTerms::RatedWithoutClock),
            _ if self.rated && self.variant.id() == Variant::HOUSE => {
                Err(BadTerms::RatedHouseRules)
            }
            _ => Ok(()),
        }
    }

    /// Whether both players are expected to stay at the board.
    pub fn is_fast(&self) -> bool {
        self.clock.is_some_and(TimeControl::is_fast)
    }
}
