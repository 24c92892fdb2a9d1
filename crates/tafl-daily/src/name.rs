use std::{fmt, ops::RangeInclusive, str::FromStr};

use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, EnumeratedProperty, GeneralCategory,
    GeneralCategoryGroup as Group, JoinControl, VariationSelector,
};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// What a player is called on the leaderboard: one line of at most 24 graphemes, with a letter or a
/// digit, no invisible characters and at most 4 accents on a letter. Runs of white space become one
/// space. Show it as text only.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(min_length = 1, max_length = 96))]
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
    /// It has so many accents on one letter that they would cover other lines.
    #[error("a name has at most {} accents on one letter", Name::MOST_MARKS)]
    StackedMarks,
}

const BLACK_FLAG: char = '\u{1F3F4}';
const TAG_LETTERS: RangeInclusive<char> = '\u{E0061}'..='\u{E007A}';
const END_OF_TAGS: char = '\u{E007F}';
/// Unicode counts it as a symbol.
const BRAILLE_BLANK: char = '\u{2800}';

fn is_in(group: Group, letter: char) -> bool {
    group.contains(GeneralCategory::for_char(letter))
}

/// The first character that is not drawn, or that changes the text around it. It passes over those
/// that do change what is drawn: the tags of a flag such as Scotland's, and a variation selector or
/// joiner after a visible character.
fn first_invisible(name: &str) -> Option<char> {
    let mut letters = name.chars();
    while let Some(letter) = letters.next() {
        if DefaultIgnorableCodePoint::for_char(letter)
            || is_in(Group::Control.union(Group::Format), letter)
            || letter == BRAILLE_BLANK
        {
            return Some(letter);
        }
        let rest = letters.as_str();
        let tags = rest.chars().take_while(|tag| TAG_LETTERS.contains(tag)).count();
        if letter == BLACK_FLAG
            && (4..=6).contains(&tags)
            && rest.chars().nth(tags) == Some(END_OF_TAGS)
        {
            letters.nth(tags);
        } else if letter != ' ' {
            let rest = rest.strip_prefix(VariationSelector::for_char).unwrap_or(rest);
            letters = rest.strip_prefix(JoinControl::for_char).unwrap_or(rest).chars();
        }
    }
    None
}

/// The most accents in a row. A joiner does not part them.
fn most_marks(name: &str) -> usize {
    let is_mark = |letter| is_in(Group::NonspacingMark.union(Group::EnclosingMark), letter);
    let joined = name.replace(JoinControl::for_char, "");
    joined.split(|letter| !is_mark(letter)).map(|marks| marks.chars().count()).max().unwrap_or(0)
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
    /// The most characters in a name, where a letter with its accents, or a flag, is one.
    pub const LONGEST: usize = 24;
    /// Joiners can make one character of any length. Real names stay far below this.
    pub const MOST_CODE_POINTS: usize = 4 * Self::LONGEST;
    /// Accents on one letter. It is the limit of Unicode's security guidelines, UTS #39.
    pub const MOST_MARKS: usize = 4;

    /// A name such as `Wary Otter 42`.
    pub fn generated(random: u32) -> Self {
        let [quality, animal, ..] = random.to_le_bytes().map(|byte| usize::from(byte) % 16);
        Self(format!("{} {} {}", QUALITIES[quality], ANIMALS[animal], 10 + (random >> 16) % 90))
    }

    /// A name that was stored under the rules of its day, which may have been looser.
    pub fn stored(text: String) -> Self {
        Self(text)
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = BadName;

    /// Any run of white space becomes one space, and none is left at the ends.
    fn from_str(text: &str) -> Result<Self, BadName> {
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let has_letter = name.contains(|letter| is_in(Group::Letter.union(Group::Number), letter));
        let is_long = name.graphemes(true).count() > Self::LONGEST
            || name.chars().count() > Self::MOST_CODE_POINTS;
        match first_invisible(&name) {
            Some(letter) => Err(BadName::Invisible(letter)),
            None if most_marks(&name) > Self::MOST_MARKS => Err(BadName::StackedMarks),
            None if is_long => Err(BadName::TooLong),
            None if !has_letter => Err(BadName::Blank),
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
