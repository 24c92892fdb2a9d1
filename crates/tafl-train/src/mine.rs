//! `puzzles`: finds puzzles in self-play games, and proves each.

use std::{collections::BTreeSet, path::PathBuf, sync::atomic::AtomicBool};

use clap::Args;
use rayon::prelude::*;
use tafl_coach::{Puzzle, Theme};
use tafl_engine::{Budget, Engine, Level, Request, plies_to_end};
use tafl_rules::{Position, Reason, Side};

use crate::{Result, files, games_file, progress_bar, self_play::Played};

/// Games are looked through in lots of a fixed size, so that the number of cores changes nothing.
const LOT: usize = 8;
/// One in so many of a side's shorter puzzles ends in the ring or an exit fort, which are rare in games.
const RARE_SHARE: usize = 8;
const LONGEST_RARE: u32 = 3;

#[derive(Args)]
pub struct Mine {
    /// The file to write, such as crates/tafl-coach/puzzles/tablut.jsonl
    output: PathBuf,
    /// A file from `play`
    games: PathBuf,
    /// How many to find for each side: of wins in one, in two, and so on
    #[arg(long, default_value = "20,50,50,30,10", value_delimiter = ',')]
    counts: Vec<usize>,
    /// Look for no win by the ring, in a game that has almost none
    #[arg(long)]
    no_rings: bool,
}

/// A kind of puzzle, and how many more are wanted.
struct Wanted {
    side: Side,
    win_in: u32,
    is_rare: bool,
    left: usize,
}

impl Mine {
    pub fn run(&self) -> Result {
        let games = games_file::read(&self.games)?;
        let mut wanted = self.wanted(games.first().is_some_and(|it| it.variant.rules().exit_fort));
        let bar = progress_bar(wanted.iter().map(|kind| kind.left).sum(), "puzzles");
        let (mut puzzles, mut ids) = (Vec::new(), BTreeSet::new());
        for lot in games.chunks(LOT) {
            let found: Vec<_> =
                lot.par_iter().filter_map(|game| best_puzzle(game, &wanted)).collect();
            for puzzle in found {
                let is_rare =
                    puzzle.themes.iter().any(|it| matches!(it, Theme::Ring | Theme::ExitFort));
                let kind =
                    wanted.iter_mut().find(|kind| kind.is(puzzle.to_move, puzzle.win_in, is_rare));
                if let Some(kind) = kind.filter(|_| ids.insert(puzzle.id.clone())) {
                    kind.left -= 1;
                    puzzles.push(puzzle);
                }
            }
            bar.set_position(puzzles.len() as u64);
        }
        bar.finish_and_clear();
        if let Some(Wanted { side, win_in, left, .. }) = wanted.iter().find(|kind| kind.left > 0) {
            return Err(format!(
                "the games are too few: {left} wins in {win_in} for the {side} are missing"
            )
            .into());
        }
        puzzles.sort_by(|one, other| (one.difficulty, &one.id).cmp(&(other.difficulty, &other.id)));
        let lines = puzzles.iter().map(|puzzle| Ok(serde_json::to_string(puzzle)? + "\n"));
        files::replace(&self.output, lines.collect::<Result<String>>()?.as_bytes())?;
        println!("{} holds {} puzzles.", self.output.display(), puzzles.len());
        Ok(())
    }

    fn wanted(&self, has_forts: bool) -> Vec<Wanted> {
        let kinds = (1..).zip(&self.counts).flat_map(|(win_in, &count)| {
            let share = if win_in <= LONGEST_RARE { count / RARE_SHARE } else { 0 };
            let [rings, forts] =
                [!self.no_rings, has_forts].map(|is_on| usize::from(is_on) * share);
            [
                (Side::Defenders, false, count - forts),
                (Side::Defenders, true, forts),
                (Side::Attackers, false, count - rings),
                (Side::Attackers, true, rings),
            ]
            .map(|(side, is_rare, left)| Wanted { side, win_in, is_rare, left })
        });
        kinds.collect()
    }
}

impl Wanted {
    fn is(&self, side: Side, win_in: u32, is_rare: bool) -> bool {
        self.left > 0 && (self.side, self.win_in, self.is_rare) == (side, win_in, is_rare)
    }
}

/// At most one from a game, so that no puzzle is the end of another. The longest is tried first.
fn best_puzzle(game: &Played, wanted: &[Wanted]) -> Option<Puzzle> {
    let end = game.end();
    let outcome = end.outcome()?;
    let (side, is_rare) =
        (outcome.winner?, matches!(outcome.reason, Reason::Ring | Reason::ExitFort));
    let is_wanted = |win_in| wanted.iter().any(|kind| kind.is(side, win_in, is_rare));
    let longest = wanted.iter().map(|kind| kind.win_in).max()?;
    (1..=longest).rev().filter(|&win_in| is_wanted(win_in)).find_map(|win_in| {
        let start = end.rewound_to(end.plies().checked_sub(2 * win_in as usize - 1)?);
        (start.to_move() == side && looks_unique(&start, win_in))
            .then(|| Puzzle::prove(&start, win_in))?
    })
}

/// A quick guess, which spares most of the proofs that would fail.
fn looks_unique(start: &Position, win_in: u32) -> bool {
    let mut request = Request::new(start.clone(), Level::Hard, 0);
    (request.budget, request.lines) = (Budget::Nodes(400 * u64::from(win_in).pow(3)), 2);
    let Some(reply) = Engine::new(1, 1).with_nets([]).think(&request, &AtomicBool::new(false))
    else {
        return false;
    };
    let moves: Vec<_> = (reply.lines())
        .map(|line| {
            plies_to_end(line.score)
                .filter(|_| line.score > 0)
                .map(|plies| plies.unsigned_abs().div_ceil(2))
        })
        .collect();
    moves[0] == Some(win_in) && moves[1..].iter().flatten().all(|&second| second > win_in)
}
