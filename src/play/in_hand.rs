use bevy::prelude::*;
use tablut_save::{DailyTag, Matchup, SavedGame};
use tafl_rules::{Game, Move, Outcome, Position, Side, Square};

use super::{Happened, Plan, Request};

#[derive(Resource)]
pub struct GameInHand {
    saved: SavedGame,
    /// The position on the board: the present one, or an earlier one from the move list.
    shown: Position,
    /// Counts changes to the game, so that work begun on an older one can be told apart.
    revision: u64,
}

impl GameInHand {
    pub fn resume(saved: SavedGame) -> Self {
        Self { shown: saved.game.position().clone(), saved, revision: 0 }
    }

    pub fn start(plan: Plan) -> Self {
        Self::resume(plan.begin())
    }

    /// Another game of this variant.
    pub fn rematch(&self, matchup: Matchup) -> Plan {
        Plan::fresh(self.present().variant(), matchup)
    }

    /// What is written about the position shown.
    pub fn comment(&self) -> Option<&str> {
        let comments = Some(&self.saved.comments).filter(|comments| !comments.is_empty())?;
        comments.get(self.game().line().get(self.shown.plies())?).map(String::as_str)
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn matchup(&self) -> Matchup {
        self.saved.matchup
    }

    pub fn present(&self) -> &Position {
        self.game().position()
    }

    pub fn shown(&self) -> &Position {
        &self.shown
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    pub fn is_looking_back(&self) -> bool {
        self.shown.plies() < self.present().plies()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.outcome().is_none() && !self.matchup().is_human(self.present().to_move())
    }

    /// The side of the person at the board: the computer's opponent, or whoever is to move.
    pub fn player(&self) -> Side {
        self.matchup().computer.map_or(self.present().to_move(), |computer| !computer)
    }

    /// A piece may be picked up while the computer thinks, though not put down elsewhere.
    pub fn may_pick_up(&self, square: Square) -> bool {
        let piece = self.present().board().piece_at(square);
        self.outcome().is_none()
            && !self.is_looking_back()
            && piece.is_some_and(|piece| piece.side() == self.player())
    }

    /// Whether a new game would cut this one short.
    pub fn is_under_way(&self) -> bool {
        self.outcome().is_none() && self.has_human_move()
    }

    /// Whether there is anything here to keep.
    pub fn is_begun(&self) -> bool {
        self.has_human_move()
            || self.saved.used_undo
            || self.saved.imported
            || self.saved.counted_daily().is_some()
            || self.outcome().is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.has_human_move() && self.game().resigned().is_none() && !self.saved.is_at_stake()
    }

    fn has_human_move(&self) -> bool {
        self.present().history().any(|ply| self.matchup().is_human(ply.piece.side()))
    }

    pub(super) fn apply(&mut self, request: Request) -> Option<Happened> {
        let is_on_record = self.outcome().is_some() || self.saved.imported;
        let happened = match request {
            Request::Show(plies) => return self.show(plies),
            Request::Move(mv) if !self.is_computers_turn() => self.play(mv)?,
            Request::Reply { mv, revision } if revision == self.revision => self.play(mv)?,
            Request::Undo if self.can_undo() => self.undo(),
            Request::Resign => {
                let side = self.player();
                self.saved.game.resign(side).ok().map(|()| Happened::Resigned)?
            }
            Request::NewGame(plan) => {
                self.saved = plan.begin();
                Happened::Started
            }
            Request::Open(saved) => {
                self.saved = *saved;
                Happened::Opened
            }
            Request::Move(_) | Request::Reply { .. } | Request::Undo => return None,
        };
        if is_on_record && !matches!(happened, Happened::Started | Happened::Opened) {
            self.branch_off();
        }
        self.revision += 1;
        self.shown = self.present().clone();
        Some(happened)
    }

    /// A finished or imported game stays in the library as it was, and play goes on in a copy.
    fn branch_off(&mut self) {
        let saved = &mut self.saved;
        (saved.started, saved.seed) = (chrono::Utc::now(), rand::random());
        (saved.imported, saved.used_undo, saved.tags) = (false, true, Vec::new());
        saved.daily = saved.daily.map(|tag| DailyTag { counted: false, ..tag });
    }

    fn play(&mut self, mv: Move) -> Option<Happened> {
        self.saved.game.play(mv).ok().map(|()| Happened::Moved)
    }

    /// Goes back to before a person's last move, taking the computer's reply with it.
    fn undo(&mut self) -> Happened {
        while self.saved.game.undo().is_some() && self.is_computers_turn() {}
        self.saved.used_undo = true;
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
