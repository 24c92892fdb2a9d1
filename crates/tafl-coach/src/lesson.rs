//! Short lessons in Tablut, and in what differs in the corner games. Each is a file in `lessons/`, whose format is in `docs/content.md`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use tablut_text::Key;
use tafl_engine::winning_move;
use tafl_rules::{Call, Game, Move, Piece, Position, Side, Square, Variant};

const FILES: [&str; 14] = [
    include_str!("../lessons/moving.json"),
    include_str!("../lessons/capturing.json"),
    include_str!("../lessons/safe-gap.json"),
    include_str!("../lessons/throne.json"),
    include_str!("../lessons/escaping.json"),
    include_str!("../lessons/taking-the-king.json"),
    include_str!("../lessons/raichi-and-tuichu.json"),
    include_str!("../lessons/ring.json"),
    include_str!("../lessons/repetition.json"),
    include_str!("../lessons/plan-for-the-king.json"),
    include_str!("../lessons/plan-for-the-attackers.json"),
    include_str!("../lessons/corners.json"),
    include_str!("../lessons/shieldwall.json"),
    include_str!("../lessons/exit-fort.json"),
];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Progress is saved under this, so it never changes.
    pub id: String,
    pub title: Key,
    pub summary: Key,
    pub steps: Vec<Step>,
}

/// One move for the learner to find.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Without one, the step goes on from the one before.
    setup: Option<Setup>,
    pub task: Key,
    /// Squares to point out.
    #[serde(default)]
    pub marks: Vec<Square>,
    goal: Goal,
    /// A move that meets the goal, for a hint.
    pub answer: Move,
    /// The other side's move after a right one.
    pub reply: Option<Move>,
    /// Reasons against tempting moves, and the reason against any other.
    #[serde(default)]
    pub traps: BTreeMap<String, Key>,
    otherwise: Key,
    /// Said once the move is found, unless the next step goes straight on.
    pub praise: Option<Key>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Setup {
    #[serde(default = "Variant::tablut")]
    variant: Variant,
    /// Without a king, the pieces stand as at the start of a game.
    king: Option<Square>,
    #[serde(default)]
    defenders: Vec<Square>,
    #[serde(default)]
    attackers: Vec<Square>,
    to_move: Side,
    /// Played before the learner's turn.
    #[serde(default)]
    moves: String,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Goal {
    /// The step's answer, and no other move.
    Answer,
    /// Any piece stops on one of the step's marks.
    Reach,
    /// At least this many pieces fall.
    Take(usize),
    Win,
    /// The other side has neither won nor can win at once.
    Survive,
    Tuichu,
}

impl Lesson {
    /// In the order in which they are best taken.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<[Lesson; FILES.len()]> = LazyLock::new(|| {
            FILES.map(|text| serde_json::from_str(text).expect("the tests read every lesson"))
        });
        &*ALL
    }

    /// The game in which it begins.
    pub fn variant(&self) -> &Variant {
        &self.steps[0].setup.as_ref().expect("the tests play every lesson").variant
    }

    /// Whether it belongs to the first course, which teaches Tablut.
    pub fn is_of_tablut(&self) -> bool {
        *self.variant() == Variant::tablut()
    }
}

impl Step {
    /// Its own position, or `None` if it goes on from the step before.
    pub fn start(&self) -> Option<Position> {
        let Setup { variant, king, defenders, attackers, to_move, moves } = self.setup.as_ref()?;
        let mut board =
            if king.is_some() { variant.layout().cleared() } else { variant.layout().clone() };
        for (squares, piece) in [
            (king.as_slice(), Piece::King),
            (defenders, Piece::Defender),
            (attackers, Piece::Attacker),
        ] {
            squares.iter().for_each(|&square| board.set(square, Some(piece)));
        }
        let start = Position::from_setup(variant.clone(), board, *to_move)
            .expect("the tests play every lesson");
        let game = Game::from(start).after_moves(moves).expect("the tests play every lesson");
        Some(game.position().clone())
    }

    /// Why the move that led to this position is wrong, if it is.
    pub fn objection(&self, position: &Position) -> Option<String> {
        let ply = position.last_ply()?;
        let winner = position.outcome().and_then(|outcome| outcome.winner);
        let is_right = match self.goal {
            Goal::Answer => ply.mv == self.answer,
            Goal::Reach => self.marks.contains(&ply.mv.to),
            Goal::Take(count) => ply.captures.len() >= count,
            Goal::Win => winner == Some(ply.piece.side()),
            Goal::Survive => winner != Some(position.to_move()) && winning_move(position).is_none(),
            Goal::Tuichu => position.call() == Some(Call::Tuichu),
        };
        (!is_right).then(|| {
            match (self.traps.get(&ply.mv.to_string()), crate::immediate_loss(position)) {
                (Some(trap), _) => trap.to_string(),
                (None, Some(loss)) => format!("{loss} {}", self.otherwise),
                (None, None) => self.otherwise.to_string(),
            }
        })
    }
}
