//! Makes an analysis of a game, and changes its tree.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use tafl_rules::{Game, Position};

use super::{Glyph, Markup, PlayedLine, SavedGame, Shape, other_ending};
use crate::Store;

/// A change to one node of an analysis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TreeEdit {
    Comment(String),
    Glyph(Option<Glyph>),
    /// As [`Markup::toggle`].
    Shape(Shape),
    ClearShapes,
    /// Moves the node's variation up by one level. The game as it was played keeps its place.
    Promote,
    /// With all that follows it. A move that was played stays.
    Delete,
}

impl SavedGame {
    /// In characters, for one that is typed here.
    pub const LONGEST_COMMENT: usize = 1000;

    /// A copy for the analysis board, so that the game stays in the library as it was. A game's
    /// copy always has the same key. That of a board on which nobody has moved has a new one.
    pub fn to_analysis(&self, now: DateTime<Utc>, seed: u32) -> Self {
        if self.analysis {
            return Self { played: self.played_line(), ..self.clone() };
        }
        let mut record = self.export();
        let played = (self.game.position().plies() > 0).then(|| PlayedLine {
            end: self.game.current_node(),
            resigned: self.game.resigned(),
            declared: other_ending(&self.game),
        });
        let is_of_game = played.is_some() || self.imported;
        // Nobody has played the moves that will be tried here.
        if !is_of_game {
            record.tags.clear();
        }
        let (started, seed) = if is_of_game { (self.started, !self.seed) } else { (now, seed) };
        let copy = Self::new(started, seed, self.matchup.two_players(), record);
        Self { analysis: true, played, imported: self.imported, name: self.name.clone(), ..copy }
    }

    /// The first release did not note the played line, but a resignation stood at its end.
    pub(super) fn played_line(&self) -> Option<PlayedLine> {
        let (end, resigned) = (self.game.current_node(), self.game.resigned());
        self.played.or(resigned.map(|_| PlayedLine { end, resigned, declared: None }))
    }

    /// A stored analysis, with its game as far as another state of it has that.
    pub fn with_game_of(mut self, other: &Self) -> Self {
        let Some(played) = other.played else { return self };
        self.game = self.tree_at(0);
        _ = other.position_at(played.end).played_moves().try_for_each(|mv| self.game.play(mv));
        Self { played: Some(PlayedLine { end: self.game.current_node(), ..played }), ..self }
    }

    /// The stored game whose analysis has this key.
    pub async fn find_analysed(store: &impl Store, key: &str) -> Result<Option<Self>, String> {
        let parts = key.rsplit_once('-').map(|(time, seed)| (time, u32::from_str_radix(seed, 16)));
        let Some((time, Ok(seed))) = parts else { return Ok(None) };
        Ok(Self::find(store, &format!("{time}-{:08x}", !seed)).await?.filter(|it| !it.analysis))
    }

    /// An analysis that starts at a node and has all that follows it. `None` if the game is over there.
    pub fn rooted_at(&self, node: usize) -> Option<Self> {
        let position = self.position_at(node);
        let start = position.without_history().ok().filter(|_| position.outcome().is_none())?;
        let order = self.tree().descendants(node);
        let mut copy = Self { played: None, imported: false, tags: Vec::new(), ..self.clone() };
        copy.renumber(&start, &order, node);
        copy.change_markup(0, |markup| markup.glyph = None);
        Some(copy)
    }

    pub fn glyph(&self, node: usize) -> Option<Glyph> {
        self.markup.get(&node)?.glyph
    }

    pub fn shapes(&self, node: usize) -> &[Shape] {
        self.markup.get(&node).map_or(&[], |markup| &markup.shapes)
    }

    /// Promoting and deleting number the nodes anew.
    pub fn edit(&mut self, node: usize, edit: TreeEdit) {
        match edit {
            TreeEdit::Comment(text) if text.trim().is_empty() => _ = self.comments.remove(&node),
            TreeEdit::Comment(text) => _ = self.comments.insert(node, text.trim().to_owned()),
            TreeEdit::Glyph(glyph) => self.change_markup(node, |markup| markup.glyph = glyph),
            TreeEdit::Shape(shape) if self.fits_board(shape) => {
                self.change_markup(node, |markup| markup.toggle(shape))
            }
            TreeEdit::Shape(_) => {}
            TreeEdit::ClearShapes => self.change_markup(node, |markup| markup.shapes.clear()),
            TreeEdit::Promote | TreeEdit::Delete => _ = self.rearrange(node, edit),
        }
    }

    pub(super) fn fits_board(&self, shape: Shape) -> bool {
        [shape.from, shape.to].into_iter().all(|it| self.game.position().board().contains(it))
    }

    /// The same moves with a node on the board, and no declared ending to stop a move from there.
    pub fn tree_at(&self, node: usize) -> Game {
        let rebuilt = Game::from_tree(self.game.position(), self.game.nodes(), node);
        rebuilt.unwrap_or_else(|_| self.game.clone())
    }

    pub(super) fn change_markup(&mut self, node: usize, change: impl FnOnce(&mut Markup)) {
        change(self.markup.entry(node).or_default());
        self.markup.retain(|_, markup| *markup != Markup::default());
    }

    fn rearrange(&mut self, node: usize, edit: TreeEdit) -> Option<()> {
        let mut tree = self.tree();
        let is_promoted = edit == TreeEdit::Promote;
        let moved = if is_promoted { tree.promotable(node)? } else { node };
        let parent = tree.parent(moved).filter(|_| !tree.is_fixed(moved))?;
        let mut siblings = tree.children[parent].clone();
        siblings.retain(|&other| other != moved);
        if is_promoted {
            siblings.insert(usize::from(tree.is_fixed(siblings[0])), moved);
        }
        tree.children[parent] = siblings;
        let (order, current) =
            (tree.descendants(0), tree.end_of(if is_promoted { node } else { parent }));
        self.renumber(&self.game.position().clone(), &order, current);
        Some(())
    }

    /// Keeps these nodes, of which the first becomes the start, and numbers them in this order.
    fn renumber(&mut self, start: &Position, order: &[usize], current: usize) {
        let numbers: BTreeMap<_, _> = order.iter().copied().zip(0..).collect();
        let nodes = order[1..].iter().map(|&node| self.game.nodes()[node - 1]);
        let nodes: Vec<_> = nodes.map(|(parent, mv)| (numbers[&parent], mv)).collect();
        let Ok(game) = Game::from_tree(start, &nodes, numbers[&current]) else { return };
        self.game = game;
        self.comments = renumbered(&self.comments, &numbers);
        self.markup = renumbered(&self.markup, &numbers);
        self.played =
            self.played.and_then(|it| Some(PlayedLine { end: *numbers.get(&it.end)?, ..it }));
    }
}

fn renumbered<T: Clone>(
    by_node: &BTreeMap<usize, T>,
    numbers: &BTreeMap<usize, usize>,
) -> BTreeMap<usize, T> {
    by_node.iter().filter_map(|(node, it)| Some((*numbers.get(node)?, it.clone()))).collect()
}
