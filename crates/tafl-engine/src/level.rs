use serde::{Deserialize, Serialize};

/// How well the computer plays.
///
/// Easy and Medium take no notice of a budget. Their move depends on the seed and the game's moves
/// alone, and is the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Looks at its own move and at some of the answers to it.
    Easy,
    /// Looks at every answer, and sees a win in two for either side.
    Medium,
    /// The full search, as deep as its budget allows.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The level's name, for people.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}
