//! `book`: an opening book, by deep search and self-play.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write as _,
    path::PathBuf,
    sync::atomic::AtomicBool,
};

use clap::{Args, value_parser};
use rayon::prelude::*;
use tafl_engine::{Book, Budget, Engine, Images, Level, Reply, Request, score_before};
use tafl_rules::{Move, Position, Side, Variant};

use crate::{Result, files, labels, progress_bar, self_play::MAX_PLIES};

/// Positions are searched in lots of a fixed size, so that the number of cores changes nothing.
const LOT: usize = 4;
const MOVES_A_POSITION: usize = 4;
/// The position with the cheapest path is searched next. Each ply costs this, and the points that
/// its move gives away.
const COST_OF_A_PLY: i32 = 15;

#[derive(Args)]
pub struct MakeBook {
    /// The file to write, such as crates/tafl-engine/books/tablut.txt
    output: PathBuf,
    /// A built-in game
    #[arg(long, default_value = "tablut")]
    variant: Variant,
    /// How many positions the book is to hold
    #[arg(long, default_value_t = 80, value_parser = value_parser!(u16).range(1..))]
    positions: u16,
    /// The nodes searched in each
    #[arg(long, default_value_t = 3_000_000)]
    nodes: u64,
    /// The games played on from each move that leaves the book
    #[arg(long, default_value_t = 4)]
    games: u16,
    /// The nodes searched for a move of the first of those games. Each further game has a tenth more
    #[arg(long, default_value_t = 2000)]
    game_nodes: u64,
}

struct Node {
    position: Position,
    moves: Vec<Entry>,
}

struct Entry {
    mv: Move,
    score: i32,
    /// The folded hash of the position that it leads to.
    leads_to: u64,
    /// Won, drawn and lost by the side that moves.
    results: [u32; 3],
}

/// By folded hash.
type Nodes = BTreeMap<u64, Node>;

impl MakeBook {
    pub fn run(&self) -> Result {
        if self.variant.id() == Variant::HOUSE {
            return Err("--variant must be a built-in game".into());
        }
        let mut nodes = self.search();
        back_up(&mut nodes);
        self.play(&mut nodes);
        files::replace(&self.output, self.text(&nodes)?.as_bytes())?;
        println!("{} holds {} positions.", self.output.display(), nodes.len());
        Ok(())
    }

    fn search(&self) -> Nodes {
        let (wanted, mut nodes) = (usize::from(self.positions), Nodes::new());
        let bar = progress_bar(wanted, "positions");
        let mut frontier = vec![(0, Position::new(self.variant.clone()))];
        while nodes.len() < wanted && !frontier.is_empty() {
            let lot = frontier.drain(..LOT.min(wanted - nodes.len()).min(frontier.len()));
            let searched: Vec<_> = (lot.collect::<Vec<_>>().into_par_iter())
                .map(|(cost, position)| (cost, self.node(position)))
                .collect();
            for (cost, node) in searched {
                for entry in &node.moves {
                    let loss = node.moves[0].score - entry.score;
                    frontier.push((cost + COST_OF_A_PLY + loss, after(&node.position, entry.mv)));
                }
                nodes.insert(Images::of(&node.position).hash(), node);
            }
            frontier.sort_by_key(|&(cost, _)| cost);
            let mut seen: BTreeSet<_> = nodes.keys().copied().collect();
            frontier.retain(|(_, it)| it.outcome().is_none() && seen.insert(Images::of(it).hash()));
            bar.set_position(nodes.len() as u64);
        }
        bar.finish_and_clear();
        nodes
    }

    fn node(&self, position: Position) -> Node {
        let (images, mut moves) = (Images::of(&position), Vec::<Entry>::new());
        let mirrors = |mv| position.legal_moves().filter(|&it| images.are_alike(it, mv)).count();
        let mirrors = position.legal_moves().map(mirrors).max().unwrap_or(1);
        let mut request = Request::new(position.clone(), Level::Hard, 0);
        (request.budget, request.lines) = (Budget::Nodes(self.nodes), mirrors * MOVES_A_POSITION);
        for line in think(&mut Engine::default(), &request).iter().flat_map(Reply::lines) {
            let (mv, score) = (line.pv[0], line.score);
            if !moves.iter().any(|entry| images.are_alike(entry.mv, mv)) {
                let leads_to = Images::of(&after(&position, mv)).hash();
                moves.push(Entry { mv, score, leads_to, results: [0; 3] });
            }
        }
        moves.truncate(MOVES_A_POSITION);
        Node { position, moves }
    }

    /// A game counts for each book move on the way to where it began.
    fn play(&self, nodes: &mut Nodes) {
        let exits: Vec<_> = (nodes.values())
            .flat_map(|node| node.moves.iter().map(move |entry| (node, entry)))
            .filter(|(node, entry)| child(nodes, node, entry).is_none())
            .map(|(node, entry)| after(&node.position, entry.mv))
            .collect();
        let bar = progress_bar(exits.len(), "lines");
        let games = |exit| (0..self.games).map(|number| self.game(exit, number)).collect();
        let points: Vec<Vec<_>> = exits.par_iter().map(games).inspect(|_| bar.inc(1)).collect();
        bar.finish_and_clear();
        for (exit, points) in exits.iter().zip(points) {
            for (ply, mv) in exit.played_moves().enumerate() {
                let before = exit.rewound_to(ply);
                let moves = nodes.get_mut(&Images::of(&before).hash()).map(|node| &mut node.moves);
                let Some(entry) = moves.into_iter().flatten().find(|it| it.mv == mv) else {
                    unreachable!("a position is reached by the book's own moves")
                };
                for &king in &points {
                    let own = if before.to_move() == Side::Defenders { king } else { 1.0 - king };
                    entry.results[(2.0 - 2.0 * own) as usize] += 1;
                }
            }
        }
    }

    /// The points of the king's side.
    fn game(&self, start: &Position, number: u16) -> f32 {
        let mut request = Request::new(start.clone(), Level::Hard, number.into());
        request.budget = Budget::Nodes(self.game_nodes * (10 + u64::from(number)) / 10);
        let mut engine = Engine::new(1, 1);
        while request.position.plies() < MAX_PLIES
            && let Some(reply) = think(&mut engine, &request)
        {
            request.position.play_unchecked(reply.best);
        }
        labels::result(&request.position)
    }

    fn text(&self, nodes: &Nodes) -> Result<String> {
        let Self { nodes: searched, games, game_nodes, .. } = self;
        let mut text = Book::heading(&self.variant);
        writeln!(text, "nodes={searched} games={games} game-nodes={game_nodes}")?;
        let path = |node: &Node| {
            node.position.played_moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
        };
        for (path, node) in nodes.values().map(|it| (path(it), it)).collect::<BTreeMap<_, _>>() {
            text += &path;
            for Entry { mv, score, results: [wins, draws, losses], .. } in &node.moves {
                write!(text, "; {mv} {score} {wins} {draws} {losses}")?;
            }
            text.push('\n');
        }
        Ok(text)
    }
}

/// The position that a move leads to, if the book first reached it by that move. These make a tree.
fn child<'a>(nodes: &'a Nodes, node: &Node, entry: &Entry) -> Option<&'a Node> {
    let path = node.position.played_moves().chain([entry.mv]);
    nodes.get(&entry.leads_to).filter(|it| it.position.played_moves().eq(path))
}

/// A move that leads to a later position of the book takes its score from there, which sees further.
fn back_up(nodes: &mut Nodes) {
    let mut order: Vec<_> = nodes.iter().map(|(&key, node)| (node.position.plies(), key)).collect();
    order.sort();
    let mut best = BTreeMap::new();
    for (_, key) in order.into_iter().rev() {
        let Some(node) = nodes.get_mut(&key) else { continue };
        for entry in &mut node.moves {
            entry.score = best.get(&entry.leads_to).map_or(entry.score, |&it| score_before(it));
        }
        best.extend(node.moves.iter().map(|entry| entry.score).max().map(|score| (key, score)));
    }
}

fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}

fn think(engine: &mut Engine, request: &Request) -> Option<Reply> {
    engine.think(request, &AtomicBool::new(false))
}
