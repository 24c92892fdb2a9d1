//! The game in hand while the board is lent to a lesson, a puzzle, an analysis or the editor.
//! The player's own game is put aside meanwhile, and comes back as it was.

use chrono::{DateTime, Utc};
use tablut_save::SavedGame;
use tafl_coach::Draft;
use tafl_rules::{Board, Move, Position};

use super::{GameInHand, Happened, Plan, Request};

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Play,
    /// A lesson or a puzzle, whose rules judge each move and make the replies.
    Exercise {
        is_done: bool,
    },
    /// Either side moves, from any position of the tree. One that has grown is kept in the library.
    Analysis {
        has_grown: bool,
    },
    Editor(Box<Draft>),
}

impl GameInHand {
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn is_study(&self) -> bool {
        self.mode != Mode::Play
    }

    pub fn is_analysis(&self) -> bool {
        matches!(self.mode, Mode::Analysis { .. })
    }

    pub fn draft(&self) -> Option<&Draft> {
        if let Mode::Editor(draft) = &self.mode { Some(draft) } else { None }
    }

    /// The player's own game, whether it is on the board or put aside.
    pub fn own(&self) -> &SavedGame {
        self.aside.as_ref().unwrap_or(&self.on_board)
    }

    /// The pieces to be seen.
    pub fn board(&self) -> &Board {
        self.draft().map_or(self.shown.board(), |draft| &draft.board)
    }

    /// The position in which the next move would be made.
    pub fn playable(&self) -> &Position {
        if self.is_analysis() { &self.shown } else { self.present() }
    }

    pub(super) fn begin_study(&mut self, saved: SavedGame) -> Happened {
        self.mode = match saved.analysis {
            true => Mode::Analysis { has_grown: false },
            false => Mode::Exercise { is_done: false },
        };
        let before = std::mem::replace(&mut self.on_board, saved);
        self.aside.get_or_insert(before);
        self.shown = self.present().clone();
        Happened::Arranged
    }

    pub(super) fn edit(&mut self, draft: Box<Draft>, now: DateTime<Utc>) -> Happened {
        let is_new = self.draft().is_none();
        if is_new {
            self.begin_study(Plan::fresh(&draft.variant, self.matchup().two_players()).begin(now));
        }
        self.mode = Mode::Editor(draft);
        if is_new { Happened::Arranged } else { Happened::Edited }
    }

    /// A request that means something else in a study than in a game.
    pub(super) fn apply_in_study(&mut self, request: Request) -> Option<Happened> {
        let happened = match (request, &mut self.mode) {
            (Request::Move(mv), Mode::Analysis { .. }) => return self.explore(mv),
            (Request::GoTo(node), Mode::Analysis { .. }) => return self.go_to(node),
            (Request::EndAt(node), Mode::Analysis { .. }) => {
                self.on_board.game.go_to(node).ok().map(|()| Happened::Browsed)?
            }
            (Request::Move(mv), Mode::Exercise { is_done: false })
                if self.on_board.matchup.is_human(self.on_board.game.position().to_move()) =>
            {
                self.play(mv)?
            }
            (Request::Reply { mv, revision }, Mode::Exercise { .. })
                if revision == self.revision =>
            {
                self.play(mv)?
            }
            (Request::Undo, Mode::Exercise { .. }) => {
                self.on_board.game.undo().map(|_| Happened::TookBack)?
            }
            (Request::Finish, Mode::Exercise { is_done }) => {
                *is_done = true;
                return None;
            }
            (Request::LeaveStudy, _) => {
                (self.on_board, self.mode) = (self.aside.take()?, Mode::Play);
                Happened::Opened
            }
            _ => return None,
        };
        self.shown = self.present().clone();
        Some(happened)
    }

    /// A move from the position shown. The line that was there stays in the tree.
    fn explore(&mut self, mv: Move) -> Option<Happened> {
        self.shown.check(mv).ok()?;
        let game = &mut self.on_board.game;
        let from = game.line()[self.shown.plies()];
        let known = game.children(from).find(|&(_, other)| other == mv);
        if let Some((child, _)) = known {
            return self.go_to(child).map(|_| Happened::Moved);
        }
        // Going to a node does not take back a resignation there, and no move can follow one.
        *game = tafl_rules::Game::from_tree(game.position(), game.nodes(), from).ok()?;
        game.play(mv).ok()?;
        self.mode = Mode::Analysis { has_grown: true };
        self.shown = self.present().clone();
        Some(Happened::Moved)
    }

    /// Shows a node. If it is not on the line in hand, that becomes the node's first continuation.
    fn go_to(&mut self, node: usize) -> Option<Happened> {
        let game = &mut self.on_board.game;
        if !game.line().contains(&node) {
            let onward = |&node: &usize| Some(game.children(node).next()?.0);
            game.go_to(std::iter::successors(Some(node), onward).last()?).ok()?;
        }
        let plies = game.line().iter().position(|&other| other == node)?;
        self.shown = self.present().rewound_to(plies);
        Some(Happened::Browsed)
    }
}
