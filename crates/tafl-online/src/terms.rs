//! What a game is played on.

use serde::{Deserialize, Serialize};
use tafl_rules::{Position, Side, Variant};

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
    #[error("under these rules the game is over before the first move")]
    AlreadyOver,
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
            _ if Position::new(self.variant.clone()).outcome().is_some() => {
                Err(BadTerms::AlreadyOver)
            }
            _ => Ok(()),
        }
    }

    /// Nobody checks the name of house rules, so a game that strangers see does without it.
    pub fn without_public_name(self) -> Self {
        let is_named = self.public && self.variant.id() == Variant::HOUSE;
        let unnamed =
            is_named.then(|| self.variant.with_rules("House rules", *self.variant.rules()));
        Self { variant: unnamed.and_then(Result::ok).unwrap_or(self.variant), ..self }
    }

    /// Whether both players are expected to stay at the board.
    pub fn is_fast(&self) -> bool {
        self.clock.is_some_and(TimeControl::is_fast)
    }
}

#[test]
fn only_a_private_game_keeps_the_name_of_its_house_rules() {
    let variant: Variant = "dim:5 name:Rude start:/2t2/5/t1K1t/5/2t2/".parse().unwrap();
    let name = |public| {
        let terms = Terms { public, ..Terms::new(variant.clone(), None) }.without_public_name();
        assert_eq!(
            (terms.variant.rules(), terms.variant.layout()),
            (variant.rules(), variant.layout())
        );
        terms.variant.name().to_owned()
    };
    assert_eq!([false, true].map(name), ["Rude", "House rules"]);
}
