use serde::{Deserialize, Serialize};
use tafl_online::TimeControl;
use tafl_rules::Variant;

use crate::{Matchup, Stored, stored::pick};

/// A player's choices. One that is missing from a record takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Who plays the next new game.
    pub matchup: Matchup,
    /// How long Hard thinks, in milliseconds.
    pub thinking_ms: u16,
    /// What the next new game is.
    pub variant: Variant,
    /// The last that the player made, kept while another game is played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub house_rules: Option<Variant>,
    /// For the next game of two players at this device.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// Alea Evangelii is drawn on the points of the grid, not on squares.
    pub on_points: bool,
    pub view: View,
    pub theme: Theme,
    /// Quarter turns of the board.
    pub turns: u8,
    /// Two players sit on opposite sides of the device.
    pub face_to_face: bool,
    /// A move is made only once it is confirmed.
    pub confirm_moves: bool,
    /// A finger's move needs no confirmation even on squares smaller than a fingertip.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub trust_small_squares: bool,
    /// Pieces that could be taken next move are marked.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub mark_threats: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub speed: Speed,
    pub motion: Motion,
    /// `None` lets the game step down from `High` on a slow device.
    pub quality: Option<Quality>,
    pub text_size: TextSize,
    /// A tag such as `sv`. `None` follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            matchup: Matchup::default(),
            thinking_ms: 1000,
            variant: Variant::tablut(),
            house_rules: None,
            clock: None,
            on_points: false,
            view: View::TwoD,
            theme: Theme::Hide,
            turns: 0,
            face_to_face: false,
            confirm_moves: false,
            trust_small_squares: false,
            mark_threats: false,
            volume: 75,
            muted: false,
            speed: Speed::Normal,
            motion: Motion::System,
            quality: None,
            text_size: TextSize::Normal,
            language: None,
        }
    }
}

impl Settings {
    pub const KEY: &str = "settings";
}

impl Stored for Settings {
    const VERSION: u32 = 1;
    const KEY_PREFIX: &str = Self::KEY;

    /// Only the choices that were changed are written over the stored ones.
    fn merge_onto(self, base: Option<&Self>, stored: Self) -> Self {
        let Some(base) = base else { return self };
        macro_rules! each {
            ($($field:ident),*) => {
                Self { $($field: pick(Some(&base.$field), self.$field, stored.$field)),* }
            };
        }
        each!(
            matchup,
            thinking_ms,
            variant,
            house_rules,
            clock,
            on_points,
            view,
            theme,
            turns,
            face_to_face,
            confirm_moves,
            trust_small_squares,
            mark_threats,
            volume,
            muted,
            speed,
            motion,
            quality,
            text_size,
            language
        )
    }

    fn is_valuable(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    #[serde(rename = "2d")]
    TwoD,
    #[serde(rename = "3d")]
    ThreeD,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Hide,
    Birka,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    /// Follows the system's preference for reduced motion.
    System,
    Full,
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Low,
    Medium,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSize {
    Normal,
    Large,
    Largest,
}
