//! The lines of a game's tree, in the order in which they are shown.

use std::iter::successors;

use tafl_rules::{Move, Position};

use super::SavedGame;

/// Nodes are numbered as in a [`Game`](tafl_rules::Game).
pub struct MoveTree<'a> {
    saved: &'a SavedGame,
    /// The move that was played comes first, and the rest in the order of their nodes.
    pub(super) children: Vec<Vec<usize>>,
    /// The nodes of the game as it was played, from the start. Empty if no game was.
    played: Vec<usize>,
}

/// A part of a move list. The main line has depth 0, and each variation one more than its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passage {
    Moves { depth: usize, nodes: Vec<usize> },
    Comment { depth: usize, node: usize },
}

/// A node's move as a move list writes it, with its sign.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WrittenMove {
    /// The plies played once it has been made.
    pub ply: usize,
    pub text: String,
}

impl WrittenMove {
    /// The second move of a turn has its number only where it begins a passage.
    pub fn numbered(&self, is_first: bool) -> String {
        match (self.ply.div_ceil(2), self.ply % 2) {
            (number, 1) => format!("{number}.\u{a0}{}", self.text),
            (number, _) if is_first => format!("{number}…\u{a0}{}", self.text),
            _ => self.text.clone(),
        }
    }

    /// The last move of a position.
    pub fn last_of(position: &Position) -> Self {
        let text = position.last_ply().map(|ply| ply.to_string()).unwrap_or_default();
        Self { ply: position.plies(), text }
    }
}

impl SavedGame {
    pub fn tree(&self) -> MoveTree<'_> {
        let nodes = self.game.nodes();
        let mut children = vec![Vec::new(); nodes.len() + 1];
        (1..).zip(nodes).for_each(|(node, &(parent, _))| children[parent].push(node));
        let end = match self.analysis {
            true => self.played_line().map(|played| played.end).filter(|&end| end <= nodes.len()),
            false => Some(self.game.current_node()),
        };
        let mut tree = MoveTree { saved: self, children, played: Vec::new() };
        tree.played = successors(end, |&node| tree.parent(node)).collect();
        tree.played.reverse();
        for pair in tree.played.windows(2) {
            tree.children[pair[0]].sort_by_key(|&child| child != pair[1]);
        }
        tree
    }

    /// The node that these moves lead to from the start.
    pub fn node_after(&self, moves: impl IntoIterator<Item = Move>) -> Option<usize> {
        let child = |node, mv| Some(self.game.children(node).find(|&(_, other)| other == mv)?.0);
        moves.into_iter().try_fold(0, child)
    }

    /// With the moves that led there.
    pub fn position_at(&self, node: usize) -> Position {
        let mut game = self.game.clone();
        _ = game.go_to(node);
        game.position().clone()
    }
}

impl MoveTree<'_> {
    pub fn parent(&self, node: usize) -> Option<usize> {
        Some(self.saved.game.nodes().get(node.checked_sub(1)?)?.0)
    }

    /// The node that continues a node's line. Whatever follows the end of a game is a variation.
    pub fn next(&self, node: usize) -> Option<usize> {
        self.children.get(node)?.first().copied().filter(|_| self.played.last() != Some(&node))
    }

    /// The move that continues a node's line.
    pub fn next_move(&self, node: usize) -> Option<Move> {
        self.next(node).map(|next| self.saved.game.nodes()[next - 1].1)
    }

    /// A node, and the rest of its line.
    pub fn line_from(&self, node: usize) -> impl Iterator<Item = usize> {
        successors(Some(node), |&node| self.next(node))
    }

    /// The last node of a node's line.
    pub fn end_of(&self, node: usize) -> usize {
        self.line_from(node).last().unwrap_or(node)
    }

    /// Whether it is the start, or a move of the game as it was played.
    pub fn is_fixed(&self, node: usize) -> bool {
        node == 0 || self.played.binary_search(&node).is_ok()
    }

    /// The first move of the variation that promoting this node would move up, if there is one.
    pub fn promotable(&self, node: usize) -> Option<usize> {
        successors(Some(node), |&node| self.parent(node)).find(|&node| {
            let siblings = self.parent(node).map_or(&[][..], |parent| &self.children[parent]);
            !self.is_fixed(node) && siblings.iter().find(|&&it| !self.is_fixed(it)) != Some(&node)
        })
    }

    /// A node and all that follows it, each before its children.
    pub fn descendants(&self, node: usize) -> Vec<usize> {
        let (mut found, mut waiting) = (Vec::new(), vec![node]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(self.children[node].iter().rev());
        }
        found
    }

    /// The move of each node. The start's is empty.
    pub fn written_moves(&self) -> Vec<WrittenMove> {
        let mut written = vec![WrittenMove::default(); self.children.len()];
        let mut position = self.saved.game.position().rewound_to(0);
        for node in self.descendants(0).into_iter().skip(1) {
            let (parent, mv) = self.saved.game.nodes()[node - 1];
            while position.plies() > written[parent].ply {
                position.undo();
            }
            position.play_unchecked(mv);
            written[node] = WrittenMove::last_of(&position);
            written[node].text += self.saved.glyph(node).map_or("", |glyph| glyph.sign());
        }
        written
    }

    /// The whole tree as a move list: each move is followed by its comment, and then by the
    /// variations that replace it.
    pub fn passages(&self) -> Vec<Passage> {
        // A node, its depth, and whether it begins a variation.
        let (mut passages, mut waiting) = (Vec::new(), vec![(0, 0, true)]);
        let mut is_unbroken = false;
        while let Some((node, depth, is_first)) = waiting.pop() {
            match passages.last_mut() {
                _ if node == 0 => {}
                Some(Passage::Moves { nodes, .. }) if is_unbroken && !is_first => nodes.push(node),
                _ => passages.push(Passage::Moves { depth, nodes: vec![node] }),
            }
            if self.saved.comments.contains_key(&node) {
                passages.push(Passage::Comment { depth, node });
            }
            let next = self.next(node);
            let siblings =
                self.parent(node).filter(|_| !is_first).map(|it| &self.children[it][1..]);
            let after_end = next.is_none().then_some(&self.children[node][..]);
            let variations: Vec<_> = siblings.into_iter().chain(after_end).flatten().collect();
            is_unbroken = next.is_some() && variations.is_empty();
            waiting.extend(next.map(|next| (next, depth, false)));
            waiting.extend(variations.into_iter().rev().map(|&first| (first, depth + 1, true)));
        }
        passages
    }
}
