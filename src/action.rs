//! What buttons, keys and the page's controls ask for, and where each wish is sent.

use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_save::{SavedGame, Settings, Stored, View};

use tafl_coach::Draft;
use tafl_daily::{Daily, Name};
use tafl_rules::{Move, Side};

use crate::{
    backup::Export,
    clock::Now,
    daily::{PlayDaily, Standings, Wish},
    dialog::{DailyPage, Dialog, GamesPage, Reporter},
    frame::Step,
    library::Errand,
    play::{GameInHand, Plan, Request},
    preferences::Preferences,
    saving::Saver,
    study::{Learn, ReviewGame},
    transfer::Transfer,
    view::CameraMove,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, act.in_set(Step::Decide));
}

#[derive(Message, Clone, Debug)]
pub enum Action {
    /// Starts a game, asking first if one is under way.
    NewGame(Plan),
    /// Takes a saved game in hand. The one that was there stays in the library.
    Resume(Box<SavedGame>),
    Transfer(Transfer),
    ShowShelf(usize),
    /// Starts a game with the players on each other's sides.
    SwapSides,
    Undo,
    /// Answers the question of who resigns.
    Resign(Side),
    Show(usize),
    /// Steps through the move list by this many plies.
    Browse(isize),
    Open(Dialog),
    /// Says yes to the open dialog.
    Accept,
    Close,
    /// Says in the open dialog why something cannot be done.
    Report(String),
    DismissNotice,
    ChangeSettings(Settings),
    SetView(View),
    TurnBoard,
    ToggleMute,
    ResetCamera,
    /// Opens a page of the Daily's dialog, at the day that matters most now.
    ShowDaily(DailyPage),
    PlayDaily(Daily),
    /// Leaves a Daily for the game that was in hand before it.
    FreePlay,
    Wish(Wish),
    RefreshLeaderboard,
    Export,
    Learn(Learn),
    /// Reviews a game of the library.
    Review(Box<SavedGame>),
    Edit(Box<Draft>),
    /// Makes a move on the analysis board.
    Explore(Move),
    GoTo(usize),
}

#[derive(SystemParam)]
struct Actor<'w> {
    game: Res<'w, GameInHand>,
    saver: Res<'w, Saver>,
    screen: Reporter<'w>,
    preferences: ResMut<'w, Preferences>,
    requests: MessageWriter<'w, Request>,
    camera: MessageWriter<'w, CameraMove>,
    errands: MessageWriter<'w, Errand>,
    transfers: MessageWriter<'w, Transfer>,
    now: Res<'w, Now>,
    standings: ResMut<'w, Standings>,
    dailies: MessageWriter<'w, PlayDaily>,
    wishes: MessageWriter<'w, Wish>,
    exports: MessageWriter<'w, Export>,
    learning: MessageWriter<'w, Learn>,
    reviews: MessageWriter<'w, ReviewGame>,
}

fn act(mut actions: MessageReader<Action>, mut actor: Actor) {
    for action in actions.read().cloned() {
        actor.act(action);
        actor.screen.awake.stay();
    }
}

impl Actor<'_> {
    fn act(&mut self, action: Action) {
        match action {
            Action::NewGame(plan) if self.game.is_under_way() => {
                self.screen.show(Some(Dialog::NewGame(plan)))
            }
            Action::NewGame(plan) => self.start(plan),
            Action::SwapSides => {
                // Two people stay where they sit, so the board turns round between them.
                if self.game.matchup().computer.is_none() {
                    self.turn_board(2);
                }
                self.start(self.game.rematch(self.game.matchup().swapped()));
            }
            // The library's copy of a game in hand may be a move behind.
            Action::Resume(saved) if saved.key() == self.game.own().key() => {
                self.act(Action::Learn(Learn::Leave))
            }
            Action::Resume(saved) if saved.key() == self.game.on_board().key() => {
                self.screen.show(None)
            }
            Action::Resume(saved)
                if self.saver.has_failed() && self.game.is_begun() && !saved.analysis =>
            {
                self.screen.show(Some(Dialog::Replace(saved)))
            }
            Action::Resume(saved) => {
                self.screen.show(None);
                self.requests.write(Request::Open(saved));
            }
            Action::Undo if self.game.is_analysis() => self.act(Action::Browse(-1)),
            Action::Undo if self.game.is_study() => {}
            Action::Undo => _ = self.requests.write(Request::Undo),
            Action::Resign(side) if matches!(**self.screen.dialog, Some(Dialog::Resign)) => {
                self.screen.show(None);
                self.requests.write(Request::Resign(side));
            }
            Action::Resign(_) => {}
            Action::Show(plies) => _ = self.requests.write(Request::Show(plies)),
            Action::Browse(step) => {
                self.act(Action::Show(self.game.shown().plies().saturating_add_signed(step)))
            }
            Action::Transfer(transfer) => _ = self.transfers.write(transfer),
            Action::ShowShelf(page) => _ = self.errands.write(Errand::Fetch(page)),
            Action::Open(Dialog::Resign) if self.game.is_over() || self.game.is_study() => {}
            Action::Open(dialog) => {
                self.errands.write_batch(match dialog {
                    Dialog::Games(GamesPage::Library) => Some(Errand::Fetch(0)),
                    Dialog::Games(GamesPage::Results) => Some(Errand::CountResults),
                    _ => None,
                });
                self.screen.show(Some(dialog));
            }
            Action::Accept => self.accept(),
            Action::Close => {
                let before = match self.screen.dialog.clone() {
                    Some(Dialog::Variants(plan)) => Some(Dialog::NewGame(plan)),
                    Some(Dialog::HouseRules(plan, before)) => {
                        Some(Dialog::Variants(Plan::fresh(&before, plan.matchup)))
                    }
                    Some(Dialog::Analyse(before)) => before.map(|dialog| *dialog),
                    Some(Dialog::Delete(_)) => Some(Dialog::Games(GamesPage::Library)),
                    Some(Dialog::Rename(_, page, day)) => Some(Dialog::Daily(page, day)),
                    Some(Dialog::DeleteEntries(day)) => {
                        Some(Dialog::Daily(DailyPage::Leaderboard, day))
                    }
                    _ => None,
                };
                self.screen.show(before);
            }
            Action::Report(text) => self.screen.report(text),
            Action::DismissNotice => _ = self.screen.notices.pop_front(),
            Action::ChangeSettings(settings) => self.preferences.0 = settings,
            Action::SetView(view) => self.preferences.view = view,
            Action::TurnBoard => self.turn_board(1),
            Action::ToggleMute => self.preferences.muted = !self.preferences.muted,
            Action::ResetCamera => _ = self.camera.write(CameraMove::Reset),
            Action::ShowDaily(page) => {
                // A game that was begun before midnight is still the one to talk about.
                let (now, saved) = (self.now.get(), self.game.own());
                let in_hand = saved
                    .counted_daily()
                    .filter(|daily| saved.is_at_stake() && now < daily.closes());
                let day = in_hand.or(Daily::at(now).ok()).unwrap_or(Daily::FIRST);
                self.act(Action::Open(Dialog::Daily(page, day)));
            }
            Action::PlayDaily(daily) => _ = self.dailies.write(PlayDaily(daily)),
            Action::FreePlay => _ = self.errands.write(Errand::ResumeFreeGame),
            Action::Wish(wish) => {
                if let (Wish::Post(day), Some(Dialog::Daily(..))) = (&wish, &**self.screen.dialog) {
                    self.screen.show(Some(Dialog::Daily(DailyPage::Leaderboard, *day)));
                }
                self.wishes.write(wish);
            }
            Action::RefreshLeaderboard => self.standings.refresh(),
            Action::Export => _ = self.exports.write(Export),
            Action::Learn(Learn::Analyse) if self.game.would_analysis_be_help() => {
                let before = self.screen.dialog.clone().map(Box::new);
                self.screen.show(Some(Dialog::Analyse(before)));
            }
            Action::Learn(wish) => self.learn(wish),
            Action::Review(saved) => {
                self.screen.show(None);
                self.reviews.write(ReviewGame(*saved));
            }
            Action::Edit(draft) => _ = self.requests.write(Request::Edit(draft)),
            Action::Explore(mv) => _ = self.requests.write(Request::Move(mv)),
            Action::GoTo(node) => _ = self.requests.write(Request::GoTo(node)),
        }
    }

    fn accept(&mut self) {
        match self.screen.dialog.clone() {
            Some(Dialog::NewGame(plan)) => self.start(plan),
            Some(Dialog::HouseRules(plan, _)) => {
                return self.screen.show(Some(Dialog::NewGame(plan)));
            }
            Some(Dialog::Replace(saved)) => _ = self.requests.write(Request::Open(saved)),
            Some(Dialog::DeleteEntries(_)) => _ = self.wishes.write(Wish::DeleteEntries),
            Some(Dialog::Rename(typed, ..)) => match typed.parse::<Name>() {
                Ok(name) => _ = self.wishes.write(Wish::Rename(name)),
                Err(fault) => {
                    return self.act(Action::Report(format!("That will not do: {fault}.")));
                }
            },
            Some(Dialog::Resign) => {
                return self
                    .game
                    .resigner()
                    .into_iter()
                    .for_each(|it| self.act(Action::Resign(it)));
            }
            Some(Dialog::Analyse(_)) => return self.learn(Learn::Analyse),
            Some(Dialog::Delete(key)) => {
                // Its next move would only save it again.
                if key == self.game.own().key() {
                    self.start(Plan::fresh(&self.preferences.variant, self.preferences.matchup));
                } else if key == self.game.on_board().key() {
                    self.requests.write(Request::LeaveStudy);
                }
                self.errands.write(Errand::Delete(key));
            }
            _ => {}
        }
        self.act(Action::Close);
    }

    fn learn(&mut self, wish: Learn) {
        self.screen.show(None);
        self.learning.write(wish);
    }

    fn start(&mut self, plan: Plan) {
        (self.preferences.matchup, self.preferences.variant) =
            (plan.matchup, plan.variant().clone());
        self.requests.write(Request::NewGame(plan));
    }

    fn turn_board(&mut self, quarters: u8) {
        self.preferences.turns = self.preferences.turns.wrapping_add(quarters) % 4;
    }
}
