use serde::{Deserialize, Serialize};
use tafl_daily::Name;

use crate::Stored;

/// Who this device is on the leaderboard. It is made when it is first needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// A secret: whoever has it can rename and delete the entries.
    pub token: String,
    pub name: Name,
    /// The server may hold entries of this token.
    pub has_posted: bool,
    /// The server has yet to be told the name.
    pub name_unsent: bool,
    /// The server has yet to be told to delete the entries.
    pub deletion_unsent: bool,
}

impl Identity {
    pub const KEY: &str = "identity";

    pub fn new(secret: u128, name: Name) -> Self {
        Self {
            token: format!("{secret:032x}"),
            name,
            has_posted: false,
            name_unsent: false,
            deletion_unsent: false,
        }
    }
}

impl Stored for Identity {
    const VERSION: u32 = 1;

    fn key(&self) -> String {
        Self::KEY.to_owned()
    }
}
