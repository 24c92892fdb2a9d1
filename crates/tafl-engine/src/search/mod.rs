//! Hard's search. All that it needs is set up here, so that nothing is allocated once it has begun.

mod alpha_beta;
mod clock;
mod danger;
mod history;
mod line;
mod picker;
mod pruning;
mod quiescence;
mod recall;
mod root;
mod table;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use tafl_rules::{Position, Variant};
use web_time::Instant;

use crate::{
    Budget, Reply, Request,
    evaluation::{Evaluator, Method},
};
use clock::Clock;
use history::History;
use line::{Frame, Repeats};
use picker::Ranked;
use root::Candidate;
use table::Table;

const MAX_PLY: usize = 64;

/// What is kept from one search to the next.
pub(crate) struct Memory {
    variant: Variant,
    table: Table,
    history: History,
    helpers: Vec<History>,
}

impl Memory {
    pub(crate) fn new(variant: &Variant, megabytes: usize, threads: usize) -> Self {
        let history = || History::new(variant.layout().size());
        let helpers = (1..threads).map(|_| history()).collect();
        Self { variant: variant.clone(), table: Table::new(megabytes), history: history(), helpers }
    }

    pub(crate) fn clear(&mut self) {
        self.table.clear();
        self.helpers.iter_mut().chain([&mut self.history]).for_each(History::clear);
    }

    pub(crate) fn is_of(&self, variant: &Variant) -> bool {
        self.variant == *variant
    }
}

/// One thread's search.
struct Search<'a> {
    position: Position,
    evaluator: Evaluator<'a>,
    table: &'a Table,
    history: &'a mut History,
    clock: Clock<'a>,
    frames: Vec<Frame>,
    /// The moves of every ply of the current line, the deepest ply's on top.
    moves: Vec<Ranked>,
    spare_candidates: Vec<Candidate>,
    /// Whether unpromising moves are searched less deeply, or not at all.
    selective: bool,
    /// How many lines have ended by repetition.
    repetitions_met: u64,
}

/// Helper threads search the same position, and help only by what they leave in the table.
pub(crate) fn run(
    request: &Request,
    memory: &mut Memory,
    method: Method,
    started: Instant,
    stop: &AtomicBool,
) -> Reply {
    let Memory { table, history, helpers, .. } = memory;
    table.grow_older();
    let (table, done) = (&*table, &AtomicBool::new(false));
    let think = move |history: &mut History, stop: &AtomicBool, first_depth: i32| {
        let mut candidates = Candidate::all(request);
        let clock = Clock::new(request.budget, started, stop);
        let mut search = Search::new(&request.position, method, table, history, clock);
        search.spare_candidates.reserve(candidates.len());
        let lines = request.lines.clamp(1, candidates.len());
        let depth = search.deepen(&mut candidates, lines, first_depth);
        let alternatives =
            candidates[1..lines].iter().map(|other| other.to_line(&request.position)).collect();
        Reply {
            alternatives,
            ..Reply::new(
                candidates[0].to_line(&request.position),
                depth as u32,
                search.clock.nodes(),
            )
        }
    };
    if helpers.is_empty() || !matches!(request.budget, Budget::Millis(_)) {
        return think(history, stop, 1);
    }
    thread::scope(|scope| {
        // A thread that cannot be started is only help that does not come.
        let spawn = |(history, depth)| {
            thread::Builder::new().spawn_scoped(scope, move || think(history, done, depth)).ok()
        };
        let helpers: Vec<_> = helpers.iter_mut().zip((2..6).cycle()).filter_map(spawn).collect();
        let mut reply = think(history, stop, 1);
        done.store(true, Ordering::Relaxed);
        reply.nodes += helpers
            .into_iter()
            .flat_map(|helper| helper.join())
            .map(|help| help.nodes)
            .sum::<u64>();
        reply
    })
}

impl<'a> Search<'a> {
    fn new(
        root: &Position,
        method: Method<'a>,
        table: &'a Table,
        history: &'a mut History,
        clock: Clock<'a>,
    ) -> Self {
        let mut position = root.clone();
        position.reserve(MAX_PLY);
        let mut frames = vec![Frame::new(); MAX_PLY + 1];
        frames[0].repeats = Repeats::of(root);
        // At most four pieces reach a square, and a move is listed by at most two stages.
        let moves_a_ply = 8 * usize::from(root.board().size()).pow(2);
        let (moves, spare_candidates) = (Vec::with_capacity(MAX_PLY * moves_a_ply), Vec::new());
        Self {
            position,
            evaluator: Evaluator::new(method),
            table,
            history,
            clock,
            frames,
            moves,
            spare_candidates,
            selective: true,
            repetitions_met: 0,
        }
    }
}
