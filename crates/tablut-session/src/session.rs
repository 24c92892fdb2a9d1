//! The session, and what can be asked of it.

use chrono::{DateTime, Utc};
use tablut_save::{Exercise, Matchup, SavedGame, Stored};
use tafl_engine::Budget;
use tafl_online::api::Status;
use tafl_rules::{Board, Game, GameResult, Move, Position, Side};

use crate::{ChapterMode, GameSetup, Kind, OnlineGame, Permissions, Seat, editor::Editor};

/// The player's own game, or an activity: a lesson, a puzzle, an analysis, the editor or an online game.
/// During an activity the player's own game is set aside, and it comes back unchanged.
#[derive(Debug)]
pub struct Session {
    pub(crate) on_board: SavedGame,
    pub(crate) mode: Mode,
    pub(crate) set_aside: Option<SavedGame>,
    /// The present position, or an earlier one from the move list.
    pub(crate) shown: Position,
    pub(crate) revision: u64,
    pub(crate) edits: u64,
    /// The analysis or the exercise belongs to a study.
    pub(crate) chapter: Option<ChapterMode>,
    pub(crate) is_board_covered: bool,
    /// The key of the game for which the board is turned round.
    pub(crate) flipped: Option<String>,
    pub(crate) premove: Option<Move>,
    /// The player has a fast online game under way, on the board or not.
    pub(crate) is_engine_off: bool,
    pub(crate) clock_read: Option<DateTime<Utc>>,
}

#[derive(Debug)]
pub(crate) enum Mode {
    Play,
    Exercise { is_solved: bool },
    Analysis,
    Editor(Box<Editor>),
    Online(OnlineGame),
}

impl Session {
    pub fn new(saved: SavedGame) -> Self {
        Self {
            shown: saved.game.position().clone(),
            on_board: saved,
            mode: Mode::Play,
            set_aside: None,
            revision: 0,
            edits: 0,
            chapter: None,
            is_board_covered: false,
            flipped: None,
            premove: None,
            is_engine_off: false,
            clock_read: None,
        }
    }

    pub fn kind(&self) -> Kind {
        match self.mode {
            Mode::Play => Kind::of(&self.on_board),
            Mode::Exercise { is_solved: false } => Kind::Exercise,
            Mode::Exercise { is_solved: true } => Kind::SolvedExercise,
            Mode::Analysis => Kind::Analysis,
            Mode::Editor(_) => Kind::Editor,
            Mode::Online(OnlineGame { status: Status::Open | Status::Playing, .. }) => Kind::Online,
            Mode::Online(_) => Kind::EndedOnline,
        }
    }

    pub fn permissions(&self) -> Permissions {
        let permissions = self.kind().permissions();
        let is_barred = (self.is_engine_off && !self.is_activity()) || self.is_played_out();
        Permissions { hint: permissions.hint && !is_barred, ..permissions }
    }

    /// Those of the player's own game, which hold during an activity too: a Daily or an online game
    /// could be played over on the analysis board.
    pub fn own_permissions(&self) -> Permissions {
        let permissions = Kind::of(self.own()).permissions();
        Permissions { analyse: permissions.analyse && !self.is_engine_off, ..permissions }
    }

    pub fn seat(&self, side: Side) -> Seat {
        match self.mode {
            Mode::Online(OnlineGame { you, .. }) if you != Some(side) => Seat::Remote,
            _ if self.matchup().is_human(side) => Seat::Local,
            Mode::Play => Seat::Engine(self.matchup().step),
            _ if self.is_played_out() => Seat::Engine(self.matchup().step),
            _ => Seat::Remote,
        }
    }

    /// The side of the only person at the board. `None` if there are two, or none.
    pub fn only_player(&self) -> Option<Side> {
        self.online().map_or(self.matchup().computer.map(|computer| !computer), |game| game.you)
    }

    /// The side of the only person at the board, or else the side to move.
    pub fn player(&self) -> Side {
        self.only_player().unwrap_or(self.playable().to_move())
    }

    pub fn is_opponents_turn(&self) -> bool {
        self.result().is_none() && self.seat(self.present().to_move()) != Seat::Local
    }

    /// The search for the engine's move, if it is to move. A Daily ignores the budget.
    pub fn engine_request(&self, budget: Budget) -> Option<tafl_engine::Request> {
        let Seat::Engine(step) = self.seat(self.present().to_move()) else { return None };
        self.result().is_none().then(|| match self.on_board.daily {
            Some(tag) => tag.daily.request(self.present()),
            None => {
                let seed = self.on_board.seed.into();
                let mut request = tafl_engine::Request::at_step(self.present().clone(), step, seed);
                (request.budget, request.use_book) = (budget, true);
                request
            }
        })
    }

    /// The player's own game, or that of an activity.
    pub fn on_board(&self) -> &SavedGame {
        &self.on_board
    }

    /// The player's own game, whether it is on the board or set aside.
    pub fn own(&self) -> &SavedGame {
        self.set_aside.as_ref().unwrap_or(&self.on_board)
    }

    pub fn is_activity(&self) -> bool {
        self.set_aside.is_some()
    }

    /// Whether the board shows a game between two players, and no lesson, analysis or editor.
    pub fn is_game(&self) -> bool {
        matches!(self.mode, Mode::Play | Mode::Online(_))
    }

    pub fn is_analysis(&self) -> bool {
        matches!(self.mode, Mode::Analysis)
    }

    /// As [`GameSetup::is_flipped`]. It is not saved.
    pub fn is_flipped(&self) -> bool {
        self.flipped.as_ref().is_some_and(|key| *key == self.on_board.key())
    }

    pub fn tree(&self) -> &Game {
        &self.on_board.game
    }

    pub fn matchup(&self) -> Matchup {
        self.on_board.matchup
    }

    /// The position after the last move of the current line.
    pub fn present(&self) -> &Position {
        self.tree().position()
    }

    pub fn shown(&self) -> &Position {
        &self.shown
    }

    /// The position in which the next move would be made.
    pub fn playable(&self) -> &Position {
        if self.permissions().branch { &self.shown } else { self.present() }
    }

    /// The pieces to draw.
    pub fn board(&self) -> &Board {
        self.draft().map_or(self.shown.board(), |draft| &draft.board)
    }

    /// The comment on the position shown.
    pub fn comment(&self) -> Option<&str> {
        let comments = Some(&self.on_board.comments).filter(|comments| !comments.is_empty())?;
        comments.get(self.tree().line().get(self.shown.plies())?).map(String::as_str)
    }

    /// Counts changes to the game, so that a reply to an older state can be dropped.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn result(&self) -> Option<GameResult> {
        self.tree().result()
    }

    /// Whether an earlier position is shown, in which no move can be made.
    pub fn is_looking_back(&self) -> bool {
        self.shown.plies() < self.playable().plies()
    }

    /// Whether no more moves can be made from here.
    pub fn is_over(&self) -> bool {
        match self.mode {
            Mode::Analysis => self.shown.outcome().is_some(),
            Mode::Exercise { is_solved: true } | Mode::Editor(_) => true,
            Mode::Online(OnlineGame { status: Status::Ended | Status::Aborted, .. }) => true,
            Mode::Play | Mode::Exercise { .. } | Mode::Online(_) => self.result().is_some(),
        }
    }

    /// Whether a new game would cut the player's own short.
    pub fn is_under_way(&self) -> bool {
        self.own().game.result().is_none() && self.has_human_move()
    }

    /// Whether the player's own game has anything worth saving.
    pub fn is_begun(&self) -> bool {
        let own = self.own();
        self.has_human_move()
            || own.used_undo
            || own.used_hint
            || own.imported
            || own.counted_daily().is_some()
            || own.game.result().is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.permissions().undo && self.has_human_move() && self.tree().declared().is_none()
    }

    pub fn can_resign(&self) -> bool {
        self.permissions().resign && !self.is_over()
    }

    pub fn can_hint(&self) -> bool {
        self.permissions().hint && self.is_players_move()
    }

    /// Whether a person is to move in the position shown.
    pub fn is_players_move(&self) -> bool {
        !(self.is_over() || self.is_opponents_turn() || self.is_looking_back())
    }

    pub fn is_reviewable(&self) -> bool {
        !self.is_activity() && self.on_board.is_reviewable()
    }

    /// Whether opening the analysis board now would mark the game as helped.
    pub fn would_analysis_be_help(&self) -> bool {
        let saved = &self.on_board;
        self.kind() == Kind::Free && self.is_under_way() && !saved.imported && !saved.used_hint
    }

    /// Another game of the same variant as the player's own.
    pub fn rematch(&self, matchup: Matchup) -> GameSetup {
        GameSetup::new(self.own().game.position().variant(), matchup)
    }

    /// No person can move while a dialog or a page covers the board. The opponent still can.
    pub fn set_board_covered(&mut self, is_covered: bool) {
        self.is_board_covered = is_covered;
    }

    fn is_played_out(&self) -> bool {
        matches!(self.chapter, Some(ChapterMode::Exercise(Exercise::PlayOut(_))))
    }

    fn has_human_move(&self) -> bool {
        let own = self.own();
        own.game.position().history().any(|ply| own.matchup.is_human(ply.piece.side()))
    }
}
