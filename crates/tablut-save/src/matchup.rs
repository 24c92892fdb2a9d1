use serde::{Deserialize, Serialize};
use tafl_engine::{Level, Step};
use tafl_rules::Side;

/// Who plays whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredMatchup", into = "StoredMatchup")]
pub struct Matchup {
    /// The computer's side, or `None` for two players.
    pub computer: Option<Side>,
    pub step: Step,
}

/// The first release knows the levels alone, and takes any other step for the nearest of them.
#[derive(Serialize, Deserialize)]
struct StoredMatchup {
    computer: Option<Side>,
    level: Level,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    step: Option<Step>,
}

impl Default for Matchup {
    fn default() -> Self {
        Self { computer: Some(Side::Attackers), step: Level::Easy.into() }
    }
}

impl Matchup {
    pub fn is_human(self, side: Side) -> bool {
        self.computer != Some(side)
    }

    pub fn two_players(self) -> Self {
        Self { computer: None, ..self }
    }

    pub fn swapped(self) -> Self {
        Self { computer: self.computer.map(|side| !side), ..self }
    }
}

impl From<StoredMatchup> for Matchup {
    fn from(StoredMatchup { computer, level, step }: StoredMatchup) -> Self {
        Self { computer, step: step.unwrap_or(level.into()) }
    }
}

impl From<Matchup> for StoredMatchup {
    fn from(Matchup { computer, step }: Matchup) -> Self {
        Self { computer, level: step.nearest_level(), step: step.level().is_none().then_some(step) }
    }
}
