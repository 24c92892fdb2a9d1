use bevy::prelude::*;
use chrono::{DateTime, Utc};
use tablut_save::{Matchup, SavedGame};
use tafl_rules::{Game, Move, Outcome, Position, Side, Square};

use super::{Happened, Mode, Plan, Request};

#[derive(Resource)]
pub struct GameInHand {
    pub(super) on_board: SavedGame,
    pub(super) mode: Mode,
    /// The player's own game, during a study.
    pub(super) aside: Option<SavedGame>,
    /// The position on the board: the present one, or an earlier one from the move list.
    pub(super) shown: Position,
    /// Counts changes to the game, so that work begun on an older one can be told apart.
    pub(super) revision: u64,
}

impl GameInHand {
    pub fn resume(saved: SavedGame) -> Self {
        Self {
            shown: saved.game.position().clone(),
            on_board: saved,
            mode: Mode::Play,
            aside: None,
            revision: 0,
        }
    }

    /// Another game of the variant of the player's own.
    pub fn rematch(&self, matchup: Matchup) -> Plan {
        Plan::fresh(self.own().game.position().variant(), matchup)
    }

    /// What is written about the position shown.
    pub fn comment(&self) -> Option<&str> {
        let comments = Some(&self.on_board.comments).filter(|comments| !comments.is_empty())?;
        comments.get(self.tree().line().get(self.shown.plies())?).map(String::as_str)
    }

    /// The player's own game, or that of a study.
    pub fn on_board(&self) -> &SavedGame {
        &self.on_board
    }

    pub fn tree(&self) -> &Game {
        &self.on_board.game
    }

    pub fn matchup(&self) -> Matchup {
        self.on_board.matchup
    }

    pub fn present(&self) -> &Position {
        self.tree().position()
    }

    pub fn shown(&self) -> &Position {
        &self.shown
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.tree().outcome()
    }

    /// Whether the position shown is an earlier one, in which no move can be made.
    pub fn is_looking_back(&self) -> bool {
        !self.is_analysis() && self.shown.plies() < self.present().plies()
    }

    /// Whether no more moves can be made from here.
    pub fn is_over(&self) -> bool {
        match self.mode {
            Mode::Analysis { .. } => self.shown.outcome().is_some(),
            Mode::Exercise { is_done: true } | Mode::Editor(_) => true,
            Mode::Play | Mode::Exercise { .. } => self.outcome().is_some(),
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.outcome().is_none() && !self.matchup().is_human(self.present().to_move())
    }

    /// The side of the person at the board: the computer's opponent, or whoever is to move.
    pub fn player(&self) -> Side {
        self.matchup().computer.map_or(self.playable().to_move(), |computer| !computer)
    }

    /// A piece may be picked up while the computer thinks, though not put down elsewhere.
    pub fn may_pick_up(&self, square: Square) -> bool {
        let piece = self.playable().board().piece_at(square);
        !self.is_over()
            && !self.is_looking_back()
            && piece.is_some_and(|piece| piece.side() == self.player())
    }

    /// Whether a new game would cut the player's own short.
    pub fn is_under_way(&self) -> bool {
        self.own().game.outcome().is_none() && self.has_human_move()
    }

    /// Whether there is anything in the player's own game to keep.
    pub fn is_begun(&self) -> bool {
        let own = self.own();
        self.has_human_move()
            || own.used_undo
            || own.used_hint
            || own.imported
            || own.counted_daily().is_some()
            || own.game.outcome().is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.is_study()
            && self.has_human_move()
            && self.tree().resigned().is_none()
            && !self.on_board.is_at_stake()
    }

    pub fn is_reviewable(&self) -> bool {
        !self.is_study() && self.on_board.is_reviewable()
    }

    /// Whether a hint may be given: to a person who is to move, and never in the Daily that counts.
    pub fn may_be_helped(&self) -> bool {
        !(self.is_over()
            || self.is_computers_turn()
            || self.is_looking_back()
            || self.on_board.is_at_stake())
    }

    /// Whether opening the analysis board now would mark the game as helped.
    pub fn would_analysis_be_help(&self) -> bool {
        let saved = &self.on_board;
        self.is_under_way()
            && !self.is_study()
            && !saved.imported
            && !saved.used_hint
            && !saved.is_at_stake()
    }

    /// Two people at one device have to say which of them resigns.
    pub fn resigner(&self) -> Option<Side> {
        self.matchup().computer.map(|computer| !computer)
    }

    fn has_human_move(&self) -> bool {
        let own = self.own();
        own.game.position().history().any(|ply| own.matchup.is_human(ply.piece.side()))
    }

    pub(super) fn apply(&mut self, request: Request, now: DateTime<Utc>) -> Option<Happened> {
        let happened = match request {
            Request::Show(plies) => return self.show(plies),
            Request::NoteHelp => {
                self.revision += u64::from(!std::mem::replace(&mut self.on_board.used_hint, true));
                return None;
            }
            Request::BranchOff => {
                self.on_board.branch_off(now, rand::random());
                self.revision += 1;
                return None;
            }
            Request::NewGame(plan) => self.open(plan.begin(now), Happened::Started),
            Request::Open(saved) if !saved.analysis => self.open(*saved, Happened::Opened),
            Request::Open(saved) | Request::Study(saved) => self.begin_study(*saved),
            Request::Edit(draft) => self.edit(draft, now),
            _ if self.is_study() => self.apply_in_study(request)?,
            _ => self.apply_in_play(request, now)?,
        };
        self.revision += 1;
        Some(happened)
    }

    fn open(&mut self, saved: SavedGame, happened: Happened) -> Happened {
        *self = Self { revision: self.revision, ..Self::resume(saved) };
        happened
    }

    fn apply_in_play(&mut self, request: Request, now: DateTime<Utc>) -> Option<Happened> {
        let is_on_record = self.outcome().is_some() || self.on_board.imported;
        let happened = match request {
            Request::Move(mv) if !self.is_computers_turn() => self.play(mv)?,
            Request::Reply { mv, revision } if revision == self.revision => self.play(mv)?,
            Request::Undo if self.can_undo() => self.undo(),
            Request::Resign(side) if self.matchup().is_human(side) => {
                self.on_board.game.resign(side).ok().map(|()| Happened::Resigned)?
            }
            _ => return None,
        };
        if is_on_record {
            self.branch_off(now);
        }
        self.shown = self.present().clone();
        Some(happened)
    }

    /// A finished or imported game stays in the library as it was, and play goes on in a copy.
    fn branch_off(&mut self, now: DateTime<Utc>) {
        let saved = &mut self.on_board;
        saved.branch_off(now, rand::random());
        (saved.imported, saved.used_undo, saved.tags) = (false, true, Vec::new());
    }

    pub(super) fn play(&mut self, mv: Move) -> Option<Happened> {
        self.on_board.game.play(mv).ok().map(|()| Happened::Moved)
    }

    /// Goes back to before a person's last move, taking the computer's reply with it.
    fn undo(&mut self) -> Happened {
        while self.on_board.game.undo().is_some() && self.is_computers_turn() {}
        self.on_board.used_undo = true;
        Happened::TookBack
    }

    fn show(&mut self, plies: usize) -> Option<Happened> {
        let before = self.shown.plies();
        self.shown = self.present().rewound_to(plies);
        match self.shown.plies() {
            now if now == before => None,
            now if now == before + 1 => Some(Happened::SteppedForward),
            _ => Some(Happened::Browsed),
        }
    }
}
