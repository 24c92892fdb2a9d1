use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// What a player is called on the leaderboard: one short line of text, in any script.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why some text cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    /// It has no letter or digit.
    #[error("a name needs a letter or a digit")]
    Blank,
    /// It is too long.
    #[error("a name has at most {} characters", Name::LONGEST)]
    TooLong,
    /// It has a character that cannot be seen, or that changes the text around it.
    #[error("a name cannot hold the invisible character U+{:04X}", u32::from(*.0))]
    Invisible(char),
}

const QUALITIES: [&str; 16] = [
    "Amber", "Bold", "Calm", "Dusky", "Eager", "Frosty", "Grey", "Hardy", "Keen", "Lucky", "Misty",
    "Nimble", "Quiet", "Swift", "Wary", "Wily",
];
const ANIMALS: [&str; 16] = [
    "Bear",
    "Crane",
    "Eagle",
    "Elk",
    "Falcon",
    "Fox",
    "Hare",
    "Lynx",
    "Marten",
    "Otter",
    "Owl",
    "Raven",
    "Reindeer",
    "Salmon",
    "Stoat",
    "Wolverine",
];

impl Name {
    /// The most characters in a name.
    pub const LONGEST: usize = 24;

    /// A name such as `Wary Otter 42`.
    pub fn generated(random: u32) -> Self {
        let [quality, animal, ..] = random.to_le_bytes().map(|byte| usize::from(byte) % 16);
        Self(format!("{} {} {}", QUALITIES[quality], ANIMALS[animal], 10 + (random >> 16) % 90))
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Controls, marks of direction, and blanks that are not white space. The two joiners that some
/// scripts need are allowed.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}')
}

impl FromStr for Name {
    type Err = BadName;

    /// Any run of white space becomes one space, and none is left at the ends.
    fn from_str(text: &str) -> Result<Self, BadName> {
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        match name.chars().find(|&letter| is_invisible(letter)) {
            Some(letter) => Err(BadName::Invisible(letter)),
            None if name.chars().count() > Self::LONGEST => Err(BadName::TooLong),
            None if !name.chars().any(char::is_alphanumeric) => Err(BadName::Blank),
            None => Ok(Self(name)),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = BadName;

    fn try_from(text: String) -> Result<Self, BadName> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
