//! What the session does on the analysis board.

use tablut_save::{SavedGame, TreeEdit};
use tafl_rules::{Move, Record};

use crate::{GameEvent, Session};

impl Session {
    /// The node of the position shown.
    pub fn shown_node(&self) -> usize {
        self.tree().line()[self.shown.plies()]
    }

    /// Counts the changes to an analysis that are worth saving. Looking through it makes none.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// Adds moves after the position shown, unless the tree has them, and shows the first.
    pub(crate) fn branch(&mut self, moves: &[Move]) -> Option<GameEvent> {
        let (plies, count) = (self.shown.plies(), self.tree().nodes().len());
        let mut game = self.on_board.tree_at(self.shown_node());
        moves.iter().try_for_each(|&mv| game.play(mv)).ok()?;
        if game.nodes().len() > Record::MAX_MOVES.max(count) {
            return None;
        }
        self.edits += u64::from(game.nodes().len() > count);
        self.on_board.game = game;
        self.go_to(self.tree().current_node())?;
        self.shown = self.present().rewound_to(plies + 1);
        Some(GameEvent::Moved)
    }

    /// Shows a node, and makes the rest of its line the current one.
    pub(crate) fn go_to(&mut self, node: usize) -> Option<GameEvent> {
        let end = self.on_board.tree().end_of(node);
        self.on_board.game.go_to(end).ok()?;
        let plies = self.tree().line().iter().position(|&other| other == node)?;
        let is_next = plies == self.shown.plies() + 1;
        self.shown = self.present().rewound_to(plies);
        Some(if is_next { GameEvent::SteppedForward } else { GameEvent::Browsed })
    }

    pub(crate) fn edit_tree(&mut self, edit: TreeEdit) -> Option<GameEvent> {
        let (node, is_deletion) = (self.shown_node(), edit == TreeEdit::Delete);
        self.on_board.edit(node, edit);
        self.edits += 1;
        self.show_again();
        Some(if is_deletion { GameEvent::Browsed } else { GameEvent::Annotated })
    }

    /// Takes another state of the same analysis.
    pub(crate) fn refresh(&mut self, saved: SavedGame) -> Option<GameEvent> {
        self.on_board = saved;
        self.show_again();
        Some(GameEvent::Annotated)
    }

    /// After a change of the tree, shows as much of the same line as is left.
    fn show_again(&mut self) {
        let mut shown = self.shown.clone();
        let node = loop {
            match self.on_board.node_after(shown.played_moves()) {
                Some(node) => break node,
                None => _ = shown.undo(),
            }
        };
        self.go_to(node);
    }
}
