//! Serde support. Everything is stored as its notation and checked again when read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Board, Move, Position, Side, Square, Variant};

macro_rules! serde_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

serde_as_text!(Square, Move, Board, Variant);

#[derive(Serialize, Deserialize)]
struct Line {
    variant: Variant,
    board: Board,
    to_move: Side,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    moves: Vec<Move>,
}

/// A position is stored as its variant, a start, and the moves since.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let start = self.rewound_to(0);
        let line = Line {
            variant: self.variant().clone(),
            board: start.board().clone(),
            to_move: start.to_move(),
            moves: self.played_moves().collect(),
        };
        line.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let line = Line::deserialize(deserializer)?;
        let mut position =
            Self::from_setup(line.variant, line.board, line.to_move).map_err(D::Error::custom)?;
        for mv in line.moves {
            position.play(mv).map_err(|rule| D::Error::custom(format!("{mv}: {rule}")))?;
        }
        Ok(position)
    }
}
