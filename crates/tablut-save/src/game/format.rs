//! A game as it is stored.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use tablut_text::t;
use tafl_online::Clock;
use tafl_rules::{Declaration, Move, Position, Side};

use super::{DailyTag, Markup, PlayedLine, SavedGame, other_ending, rebuild};
use crate::{Matchup, Mistake};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    started: DateTime<Utc>,
    seed: u32,
    matchup: Matchup,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<DailyTag>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    start: Position,
    /// Each move with the number of the one before it, counting from 1; 0 is the start.
    moves: Vec<(usize, Move)>,
    current: usize,
    resigned: Option<Side>,
    /// Any other ending that the board does not show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    declared: Option<Declaration>,
    used_undo: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    used_hint: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    analysis: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played: Option<PlayedLine>,
    imported: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    online_side: Option<Side>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    tags: Vec<(String, String)>,
    comments: BTreeMap<usize, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    markup: BTreeMap<usize, Markup>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<Mistake>,
}

impl From<SavedGame> for StoredGame {
    fn from(saved: SavedGame) -> Self {
        let SavedGame {
            started,
            seed,
            matchup,
            daily,
            clock,
            game,
            used_undo,
            used_hint,
            analysis,
            played,
            imported,
            online_side,
            name,
            tags,
            comments,
            markup,
            mistakes,
        } = saved;
        Self {
            started,
            seed,
            matchup,
            daily,
            clock,
            start: game.position().rewound_to(0),
            moves: game.nodes().to_vec(),
            current: game.current_node(),
            resigned: game.resigned(),
            declared: other_ending(&game),
            used_undo,
            used_hint,
            analysis,
            played,
            imported,
            online_side,
            name,
            tags,
            comments,
            markup,
            mistakes,
        }
    }
}

impl TryFrom<StoredGame> for SavedGame {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: StoredGame) -> Result<Self, Self::Error> {
        let StoredGame {
            started,
            seed,
            matchup,
            daily,
            clock,
            used_undo,
            used_hint,
            analysis,
            played,
            imported,
            online_side,
            name,
            tags,
            comments,
            markup,
            mistakes,
            ..
        } = stored;
        let declared = stored.resigned.map(Declaration::Resignation).or(stored.declared);
        let mut game = rebuild(&stored.start, &stored.moves, stored.current, declared)?;
        // The first release kept an agreed draw as a tag alone.
        if !analysis && tags.iter().any(|(name, value)| name == "result" && value == "0") {
            _ = game.declare(Declaration::AgreedDraw);
        }
        let saved = Self {
            started,
            seed,
            matchup,
            daily,
            clock,
            game,
            used_undo,
            used_hint,
            analysis,
            played,
            imported,
            online_side,
            name,
            tags,
            comments,
            markup,
            mistakes,
        };
        let is_drawable = |markup: &Markup| {
            markup.shapes.len() <= Markup::MOST_SHAPES
                && markup.shapes.iter().all(|&shape| saved.fits_board(shape))
        };
        match saved.markup.values().all(is_drawable) {
            true => Ok(saved),
            false => Err(t!("cause-shapes", most = Markup::MOST_SHAPES).into()),
        }
    }
}
