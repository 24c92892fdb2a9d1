//! A tree of moves that have yet to be checked against the rules.

use std::collections::HashMap;

use crate::{IllegalMove, Move, Position};

/// Nodes are numbered as in a [`Game`](crate::Game).
///
/// Checking each move as it is added would replay a long line at every return to it. So the whole
/// tree is built first, and [`Self::walk`] then plays each move once.
pub(crate) struct Tree {
    pub(crate) nodes: Vec<(usize, Move)>,
    numbers: HashMap<(usize, Move), usize>,
    /// For each node, the start included.
    plies: Vec<usize>,
}

impl Tree {
    pub(crate) fn new() -> Self {
        Self { nodes: Vec::new(), numbers: HashMap::new(), plies: vec![0] }
    }

    /// The tree of a game's nodes.
    pub(crate) fn of(nodes: &[(usize, Move)]) -> Self {
        let mut tree = Self::new();
        nodes.iter().for_each(|&(parent, mv)| _ = tree.add(parent, mv));
        tree
    }

    /// The node after this move, which is added unless it is there.
    pub(crate) fn add(&mut self, parent: usize, mv: Move) -> usize {
        *self.numbers.entry((parent, mv)).or_insert_with(|| {
            self.nodes.push((parent, mv));
            self.plies.push(self.plies[parent] + 1);
            self.nodes.len()
        })
    }

    pub(crate) fn plies(&self, node: usize) -> usize {
        self.plies[node]
    }

    /// Calls `visit` with each node and its position, or the position before and the rule that its
    /// move breaks. Nodes after an illegal move are left out.
    pub(crate) fn walk(
        &self,
        mut position: Position,
        mut visit: impl FnMut(usize, &Position, Result<(), IllegalMove>),
    ) {
        let mut children = children(&self.nodes);
        visit(0, &position, Ok(()));
        let mut waiting = std::mem::take(&mut children[0]);
        while let Some(node) = waiting.pop() {
            while position.plies() >= self.plies[node] {
                position.undo();
            }
            let played = position.play(self.nodes[node - 1].1);
            visit(node, &position, played);
            if played.is_ok() {
                waiting.append(&mut children[node]);
            }
        }
    }
}

/// The children of each node, in the order they were first played.
pub(crate) fn children(nodes: &[(usize, Move)]) -> Vec<Vec<usize>> {
    let mut children = vec![Vec::new(); nodes.len() + 1];
    for (node, &(parent, _)) in (1..).zip(nodes) {
        children[parent].push(node);
    }
    children
}
