//! The requests that change a session, and the events that follow.

use chrono::{DateTime, Utc};
use tablut_save::{SavedGame, Stored, TreeEdit};
use tafl_coach::Draft;
use tafl_online::Clock;
use tafl_rules::{Move, Side};

use crate::{ChapterMode, GameSetup, OnlineGame, Refusal, Seat, Session, session::Mode};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Request {
    /// A move by a local seat.
    Move(Move),
    /// A move by an engine or a remote seat, for the game as it stood at this revision.
    Reply {
        mv: Move,
        revision: u64,
    },
    /// Takes back a person's last move, and the reply to it.
    Undo,
    Resign(Side),
    NewGame(GameSetup),
    Open(Box<SavedGame>),
    /// Replaces the player's own game, and leaves any activity on the board.
    ReplaceOwn(Box<SavedGame>),
    /// Shows the position after this many plies, and changes nothing in the game.
    Show(usize),
    /// Shows the position so many plies from the one shown.
    Step(isize),
    /// Gives the game a new key, since another window has saved a different game under the old one.
    Fork,
    MarkHelped,
    /// Begins an analysis or an exercise.
    BeginActivity(Box<SavedGame>),
    /// Opens the editor, or changes the position in it.
    Edit(Box<Draft>),
    UndoEdit,
    /// Goes back to the analysis from which the editor was opened.
    CancelEdit,
    /// Takes the editor's position to the analysis board, if it is valid.
    FinishEdit,
    OpenChapter(Box<SavedGame>, ChapterMode),
    /// Shows a node of an analysis.
    GoTo(usize),
    /// Adds moves to an analysis after the position shown, and shows the first.
    AddLine(Vec<Move>),
    /// Changes the node of an analysis that is shown.
    Annotate(TreeEdit),
    /// Replaces an analysis with a state of it that has another window's changes.
    Refresh(Box<SavedGame>),
    /// Takes back one ply of an exercise.
    Retract,
    MarkSolved,
    LeaveActivity,
    OpenOnline(OnlineGame, Box<SavedGame>),
    /// Brings the online game up to date, if it is the one on the board.
    FollowOnline(OnlineGame, Box<SavedGame>),
    CancelPremove,
    /// Turns hints and the engine's lines off, or on again.
    SetEngineOff(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameEvent {
    Moved,
    Premoved,
    Undone,
    /// The game has ended in any way that the board does not show.
    Resigned,
    Started,
    Opened,
    SteppedForward,
    Browsed,
    ActivityBegan,
    Edited,
    /// The tree of an analysis has changed, and the position shown has not.
    Annotated,
}

impl GameEvent {
    /// Whether a move has just been made on the board, for the first time or again.
    pub fn is_forward(self) -> bool {
        matches!(self, Self::Moved | Self::SteppedForward)
    }
}

impl Session {
    /// Only a [`Request::Move`] is refused with a reason. Any other that does not apply is ignored.
    pub fn apply(
        &mut self,
        request: Request,
        now: DateTime<Utc>,
    ) -> Result<Option<GameEvent>, Refusal> {
        let event = match request {
            Request::Show(plies) => return Ok(self.show(plies)),
            Request::Step(by) => return Ok(self.show(self.shown.plies().saturating_add_signed(by))),
            Request::MarkHelped => {
                self.revision += u64::from(!std::mem::replace(&mut self.on_board.used_hint, true));
                None
            }
            Request::Fork => {
                self.on_board.branch_off(now, rand::random());
                self.revision += 1;
                None
            }
            Request::NewGame(setup) => {
                let (is_flipped, saved) = (setup.is_flipped, setup.begin(now));
                self.flipped = is_flipped.then(|| saved.key());
                self.open(saved, GameEvent::Started)
            }
            Request::ReplaceOwn(saved) => match &mut self.set_aside {
                Some(own) => {
                    *own = *saved;
                    None
                }
                None => self.open(*saved, GameEvent::Opened),
            },
            Request::Open(saved) if !saved.analysis => self.open(*saved, GameEvent::Opened),
            Request::Open(saved) | Request::BeginActivity(saved) => self.begin_activity(*saved),
            Request::Edit(draft) => self.edit(*draft, now),
            Request::Move(mv) => {
                self.premove = None;
                match self.check_move(mv) {
                    Err(Refusal::NotYourTurn) if self.permissions().premove => {
                        self.set_premove(mv)?
                    }
                    checked => {
                        Some(checked.and_then(|()| self.play(mv, now).ok_or(Refusal::TreeFull))?)
                    }
                }
            }
            Request::OpenOnline(game, saved) => {
                let event = self.begin_activity(*saved);
                self.mode = Mode::Online(game);
                event
            }
            Request::FollowOnline(game, saved) => self.follow(game, *saved),
            Request::CancelPremove => self.premove.take().and(None),
            Request::SetEngineOff(is_off) => {
                self.is_engine_off = is_off;
                None
            }
            Request::Reply { mv, revision } if self.is_reply_due(revision) => self.play(mv, now),
            Request::Undo if self.can_undo() => self.change(now, Self::undo),
            Request::Resign(side) if self.can_resign() && self.seat(side) == Seat::Local => self
                .change(now, |it| {
                    it.on_board.game.resign(side).ok().and(Some(GameEvent::Resigned))
                }),
            other => self.apply_to_activity(other, now),
        };
        self.revision += u64::from(event.is_some());
        Ok(event)
    }

    fn apply_to_activity(&mut self, request: Request, now: DateTime<Utc>) -> Option<GameEvent> {
        match (request, &mut self.mode) {
            (Request::GoTo(node), Mode::Analysis) => self.go_to(node),
            (Request::AddLine(moves), Mode::Analysis) => self.branch(&moves),
            (Request::Annotate(edit), Mode::Analysis) => self.edit_tree(edit),
            (Request::Refresh(saved), Mode::Analysis) => {
                (saved.key() == self.on_board.key()).then(|| self.refresh(*saved))?
            }
            (Request::OpenChapter(saved, mode), _) => self.open_chapter(*saved, mode, now),
            (Request::UndoEdit, _) => self.undo_edit(now),
            (Request::CancelEdit, _) => self.cancel_edit(),
            (Request::FinishEdit, _) => self.finish_edit(now),
            (Request::Retract, Mode::Exercise { .. }) => {
                self.change(now, |it| it.on_board.game.undo().and(Some(GameEvent::Undone)))
            }
            (Request::MarkSolved, Mode::Exercise { is_solved }) => {
                *is_solved = true;
                None
            }
            (Request::LeaveActivity, _) => self.leave_activity(),
            _ => None,
        }
    }

    /// Changes the game and shows its new end. A finished or imported game stays in the library as
    /// it was, and play continues in a copy.
    fn change(
        &mut self,
        now: DateTime<Utc>,
        change: impl FnOnce(&mut Self) -> Option<GameEvent>,
    ) -> Option<GameEvent> {
        let needs_copy = !self.is_activity() && (self.result().is_some() || self.on_board.imported);
        let event = change(self)?;
        if needs_copy {
            let saved = &mut self.on_board;
            saved.branch_off(now, rand::random());
            (saved.imported, saved.used_undo, saved.tags) = (false, true, Vec::new());
        }
        self.shown = self.present().clone();
        Some(event)
    }

    fn open(&mut self, saved: SavedGame, event: GameEvent) -> Option<GameEvent> {
        let Self { revision, edits, is_board_covered, is_engine_off, clock_read, .. } = *self;
        let flipped = self.flipped.take();
        *self = Self {
            revision,
            edits,
            is_board_covered,
            flipped,
            is_engine_off,
            clock_read,
            ..Self::new(saved)
        };
        Some(event)
    }

    fn play(&mut self, mv: Move, now: DateTime<Utc>) -> Option<GameEvent> {
        if self.permissions().branch {
            return self.branch(&[mv]);
        }
        let (side, is_timed) =
            (self.present().to_move(), self.present().plies() >= Clock::FREE_PLIES);
        self.change(now, |it| {
            it.on_board.game.play(mv).ok()?;
            it.on_board.clock.iter_mut().filter(|_| is_timed).for_each(|it| it.add_increment(side));
            Some(GameEvent::Moved)
        })
    }

    fn undo(&mut self) -> Option<GameEvent> {
        while self.on_board.game.undo().is_some() && self.is_opponents_turn() {}
        self.on_board.used_undo = true;
        Some(GameEvent::Undone)
    }

    fn show(&mut self, plies: usize) -> Option<GameEvent> {
        let before = self.shown.plies();
        self.shown = self.present().rewound_to(plies);
        match self.shown.plies() {
            now if now == before => None,
            now if now == before + 1 => Some(GameEvent::SteppedForward),
            _ => Some(GameEvent::Browsed),
        }
    }

    pub(crate) fn begin_activity(&mut self, saved: SavedGame) -> Option<GameEvent> {
        self.mode = match saved.analysis {
            true => Mode::Analysis,
            false => Mode::Exercise { is_solved: false },
        };
        let before = std::mem::replace(&mut self.on_board, saved);
        self.set_aside.get_or_insert(before);
        (self.premove, self.chapter) = (None, None);
        self.shown = self.present().clone();
        Some(GameEvent::ActivityBegan)
    }

    pub(crate) fn leave_activity(&mut self) -> Option<GameEvent> {
        self.set_aside.take().and_then(|own| self.open(own, GameEvent::Opened))
    }
}
