//! What a person adds to a move besides a comment: a sign, arrows and circles.

use serde::{Deserialize, Serialize};
use tafl_rules::Square;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Markup {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub glyph: Option<Glyph>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shapes: Vec<Shape>,
}

/// The sign after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Glyph {
    Brilliant,
    Good,
    Interesting,
    Dubious,
    Mistake,
    Blunder,
}

/// An arrow, or a circle if it ends where it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub from: Square,
    pub to: Square,
    pub color: ShapeColor,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ShapeColor {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
}

impl Markup {
    /// For one move.
    pub const MOST_SHAPES: usize = 32;

    /// Adds a shape, or removes it if it is there. One in another colour is replaced.
    pub fn toggle(&mut self, shape: Shape) {
        let was_there = self.shapes.contains(&shape);
        self.shapes.retain(|other| (other.from, other.to) != (shape.from, shape.to));
        if !was_there && self.shapes.len() < Self::MOST_SHAPES {
            self.shapes.push(shape);
        }
    }
}

impl Glyph {
    pub const ALL: [Self; 6] = [
        Self::Brilliant,
        Self::Good,
        Self::Interesting,
        Self::Dubious,
        Self::Mistake,
        Self::Blunder,
    ];

    pub const fn sign(self) -> &'static str {
        ["!!", "!", "!?", "?!", "?", "??"][self as usize]
    }

    pub const fn is_praise(self) -> bool {
        matches!(self, Self::Brilliant | Self::Good)
    }
}

impl Shape {
    pub fn is_circle(self) -> bool {
        self.from == self.to
    }
}

impl ShapeColor {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    pub const fn id(self) -> &'static str {
        ["green", "red", "blue", "yellow"][self as usize]
    }

    /// In sRGB. Each stands out on the board and on paper.
    pub const fn rgb(self) -> [u8; 3] {
        [[0x15, 0x80, 0x3a], [0xc4, 0x22, 0x1c], [0x1c, 0x58, 0xc8], [0xf0, 0xa0, 0x00]]
            [self as usize]
    }
}
