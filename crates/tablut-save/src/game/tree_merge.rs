//! Compares and merges two states of an analysis. Their nodes are matched by the moves that lead there.

use std::collections::{BTreeMap, HashMap};

use tafl_rules::{Game, Move};

use super::SavedGame;
use crate::stored::pick;

impl SavedGame {
    /// Whether the two have the same moves, in the same order and with the same notes.
    pub fn has_tree_of(&self, other: &Self) -> bool {
        self.has_start_of(other)
            && (self.game.nodes(), self.played) == (other.game.nodes(), other.played)
            && (&self.comments, &self.markup) == (&other.comments, &other.markup)
    }

    /// Whether it has every move, comment, sign and shape of the other, and each line goes on alike.
    pub(super) fn includes_tree(&self, other: &Self) -> bool {
        let has_notes = |theirs: usize, ours: usize| {
            other.comments.get(&theirs).is_none_or(|text| self.comments.get(&ours) == Some(text))
                && other.glyph(theirs).is_none_or(|glyph| self.glyph(ours) == Some(glyph))
                && other.shapes(theirs).iter().all(|shape| self.shapes(ours).contains(shape))
        };
        let (our_tree, their_tree) = (self.tree(), other.tree());
        let goes_on_alike = |theirs, ours| {
            their_tree.next_move(theirs).is_none_or(|mv| our_tree.next_move(ours) == Some(mv))
        };
        let mut pairs = other.counterparts(self).into_iter().enumerate();
        pairs.all(|(theirs, ours)| {
            ours.is_some_and(|ours| has_notes(theirs, ours) && goes_on_alike(theirs, ours))
        })
    }

    /// Adds the moves and the notes that another window has added to `base`. Where both have
    /// changed one comment, this window's stays.
    pub(super) fn merge_tree(mut self, base: Option<&Self>, stored: &Self) -> Self {
        if base.is_some_and(|base| base.has_tree_of(&self)) {
            return stored.clone();
        }
        if !self.has_start_of(stored) {
            return self;
        }
        let their_nodes = stored.game.nodes();
        let in_base = base.map_or(vec![None; their_nodes.len() + 1], |it| stored.counterparts(it));
        // A line that was deleted here comes back only as far as it leads to a new move.
        let mut is_wanted: Vec<_> = in_base.iter().map(Option::is_none).collect();
        for (index, &(parent, _)) in their_nodes.iter().enumerate().rev() {
            is_wanted[parent] |= is_wanted[index + 1];
        }
        let (mut ours, mut nodes) = (stored.counterparts(&self), self.game.nodes().to_vec());
        for (node, &(parent, mv)) in (1..).zip(their_nodes) {
            if let (None, Some(parent), true) = (ours[node], ours[parent], is_wanted[node]) {
                nodes.push((parent, mv));
                ours[node] = Some(nodes.len());
            }
        }
        let merged = Game::from_tree(self.game.position(), &nodes, self.game.current_node());
        let Ok(game) = merged else { return self };
        self.game = game;
        for (theirs, ours) in ours.into_iter().enumerate().filter_map(|(at, it)| Some((at, it?))) {
            let before = base.zip(in_base[theirs]);
            let comment = before.and_then(|(base, node)| base.comments.get(&node));
            merge_note(&mut self.comments, ours, comment, stored.comments.get(&theirs));
            let markup = before.and_then(|(base, node)| base.markup.get(&node));
            merge_note(&mut self.markup, ours, markup, stored.markup.get(&theirs));
        }
        self
    }

    fn has_start_of(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|it| it.game.position().rewound_to(0));
        (ours.variant(), ours.hash()) == (theirs.variant(), theirs.hash())
    }

    /// For each node here, the other's node after the same moves.
    fn counterparts(&self, other: &Self) -> Vec<Option<usize>> {
        let numbers: HashMap<(usize, Move), usize> =
            other.game.nodes().iter().copied().zip(1..).collect();
        let mut found = vec![self.has_start_of(other).then_some(0)];
        for &(parent, mv) in self.game.nodes() {
            found.push(found[parent].and_then(|parent| numbers.get(&(parent, mv)).copied()));
        }
        found
    }
}

fn merge_note<T: Clone + PartialEq>(
    notes: &mut BTreeMap<usize, T>,
    node: usize,
    base: Option<&T>,
    stored: Option<&T>,
) {
    let merged = pick(Some(&base.cloned()), notes.remove(&node), stored.cloned());
    notes.extend(merged.map(|note| (node, note)));
}
