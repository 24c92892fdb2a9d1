//! Positions with one first move that forces the quickest win.

mod theme;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use tablut_text::t;
use tafl_rules::{Board, Move, Position, Side, Symmetry, Variant};

use crate::{Defence, Solver};
pub use theme::Theme;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The same for every mirror image of the position, and for nothing else.
    pub id: String,
    pub variant: Variant,
    pub position: Board,
    pub to_move: Side,
    /// The winner's moves.
    pub win_in: u32,
    /// Both sides' moves to the end of the game, with the longest resistance.
    pub solution: Vec<Move>,
    pub themes: Vec<Theme>,
    /// Higher is harder. The hundreds are `win_in`.
    pub difficulty: u32,
}

static ALL: OnceLock<Vec<Puzzle>> = OnceLock::new();

impl Puzzle {
    /// The ids of the games that have puzzles, each in `puzzles/ID.jsonl`.
    pub const GAMES: [&str; 3] = ["tablut", "copenhagen", "brandubh"];

    /// Game by game, the easiest first. A wasm build has none until it is given them by [`Self::install`].
    pub fn all() -> &'static [Self] {
        #[cfg(not(target_arch = "wasm32"))]
        if ALL.get().is_none() {
            Self::install(concat!(
                include_str!("../../puzzles/tablut.jsonl"),
                include_str!("../../puzzles/copenhagen.jsonl"),
                include_str!("../../puzzles/brandubh.jsonl"),
            ))
            .expect("the tests read every puzzle");
        }
        ALL.get().map_or(&[], Vec::as_slice)
    }

    /// Takes the texts of the files, one after another in the order of [`Self::GAMES`].
    pub fn install(lines: &str) -> serde_json::Result<()> {
        let puzzles = lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
        ALL.get_or_init(|| puzzles);
        Ok(())
    }

    /// The number of the one at this index of [`Self::all`], counted from 1 within its game.
    pub fn number(index: usize) -> usize {
        let all = Self::all();
        all[..=index]
            .iter()
            .rev()
            .take_while(|it| it.variant.id() == all[index].variant.id())
            .count()
    }

    pub fn start(&self) -> Position {
        Position::from_setup(self.variant.clone(), self.position.clone(), self.to_move)
            .expect("the tests play every puzzle")
    }

    /// The puzzle of a board, if exhaustive search shows that exactly one move wins in `win_in`
    /// and that none wins sooner.
    pub fn prove(start: &Position, win_in: u32) -> Option<Self> {
        let (variant, position, to_move) =
            (start.variant().clone(), start.board().clone(), start.to_move());
        let start = Position::from_setup(variant.clone(), position.clone(), to_move).ok()?;
        let mut solver = Solver::new(&start);
        if solver.quickest_win(win_in.checked_sub(1)?).is_some() {
            return None;
        }
        let [first] = solver.winning_moves(win_in, 2)[..] else { return None };
        let Defence::Loses(rest) = Solver::new(&crate::after(&start, first)).defend(win_in - 1)
        else {
            return None;
        };
        let solution = [vec![first], rest].concat();
        let themes = Theme::of(&start, &solution);
        let difficulty = 100 * win_in + obscurity(&start, &solution);
        Some(Self {
            id: Self::id_of(&start),
            variant,
            position,
            to_move,
            win_in,
            solution,
            themes,
            difficulty,
        })
    }

    /// The id that a puzzle with this position would have.
    pub fn id_of(start: &Position) -> String {
        let hashes = Symmetry::ALL.into_iter().filter_map(|it| Some(it.position(start)?.hash()));
        format!("{:010x}", hashes.min().unwrap_or_default() & 0xff_ffff_ffff)
    }

    /// Why the move that led to a position is wrong, given a defence against it if one is known.
    pub fn objection(position: &Position, defence: Option<Move>) -> String {
        crate::immediate_loss(position).unwrap_or_else(|| match defence {
            Some(mv) => t!("puzzle-refuted", move = mv),
            None => t!("puzzle-too-slow"),
        })
    }
}

/// From 0 to 99: quiet moves are hard to see, and so is one sharp move among many.
fn obscurity(start: &Position, solution: &[Move]) -> u32 {
    let decoys = start.legal_moves().filter(|&mv| theme::is_sharp(start, mv)).count().min(10);
    let (mut position, mut quiet) = (start.clone(), 0);
    for (ply, &mv) in solution.iter().enumerate() {
        if ply % 2 == 0 && !theme::is_sharp(&position, mv) {
            quiet += if ply == 0 { 30 } else { 10 };
        }
        position.play_unchecked(mv);
    }
    let reach = solution.first().map_or(0, |mv| mv.path().count());
    (quiet + 3 * decoys + reach).min(99) as u32
}
