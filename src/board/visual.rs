use bevy::prelude::*;
use tablut_art::Mark;
use tafl_rules::Piece;

/// Something to be seen on the board. Each view adds its own meshes as children.
///
/// Its `Transform` only places it on the board's plane; the rest is in its [`Pose`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Pose, Transform, Visibility)]
pub enum Visual {
    Piece(Piece),
    Mark(Mark, MarkerColor),
    Spark(MarkerColor),
}

/// The height of a piece that is selected.
pub(super) const HELD_LIFT: f32 = 0.14;

/// How a visual is held, in terms that mean something in 2D and in 3D.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Height above the board.
    pub lift: f32,
    /// Along and across its heading.
    pub size: Vec2,
    /// Radians around the vertical.
    pub heading: f32,
    /// The way that it leans, as long as the angle in radians.
    pub lean: Vec2,
}

impl Default for Pose {
    fn default() -> Self {
        Self { lift: 0.0, size: Vec2::ONE, heading: 0.0, lean: Vec2::ZERO }
    }
}

/// A colour, named for what it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkerColor {
    Selection,
    Hint,
    Cursor,
    LastMove,
    Road,
    Danger,
    Gold,
    Pale,
    Dark,
    Shadow,
}

impl MarkerColor {
    pub fn color(self, mark: Mark) -> Color {
        let colour = match self {
            Self::Selection => Color::srgb_u8(0x2c, 0x8f, 0x5c),
            Self::Hint => Color::srgb_u8(0x1f, 0x7c, 0xe0),
            Self::Cursor => Color::srgb_u8(0x14, 0x46, 0xc8),
            Self::LastMove => Color::srgb_u8(0xff, 0xee, 0xa8),
            Self::Road => Color::srgb_u8(0xf2, 0x5c, 0x12),
            Self::Danger => Color::srgb_u8(0xc4, 0x1e, 0x2a),
            Self::Gold => Color::srgb_u8(0xff, 0xd2, 0x3c),
            Self::Pale => Color::srgb_u8(0xf7, 0xef, 0xdc),
            Self::Dark => Color::srgb_u8(0x2c, 0x22, 0x1c),
            Self::Shadow => Color::srgba_u8(0x14, 0x08, 0x00, 0xc0),
        };
        match (mark, self) {
            // Pale on a pale mat needs more of itself to be seen.
            (Mark::Wash, Self::LastMove) => colour.with_alpha(0.5),
            (Mark::Wash, _) => colour.with_alpha(0.27),
            _ => colour,
        }
    }
}
