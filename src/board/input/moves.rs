//! What a tap or a drag does: it selects a piece, or asks the session for a move.

use bevy::{ecs::system::SystemParam, prelude::*};
use tablut_session::{GameEvent, Refusal, Request, spoken, text};
use tablut_text::t;
use tafl_coach::Draft;
use tafl_rules::{Move, Square};

use super::gestures::Gesture;
use crate::{
    board::{Pen, callout::Callout, selection::Selection, squares::Grid},
    frame::{Redraw, Step},
    session::{Requests, Session, SessionEvent},
    storage::Preferences,
    ui::Announcer,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, handle_gestures.in_set(Step::Decide))
        .add_systems(Update, update_selection.in_set(Step::Sync));
}

#[derive(SystemParam)]
struct MoveInput<'w> {
    selection: ResMut<'w, Selection>,
    session: Res<'w, Session>,
    grid: Res<'w, Grid>,
    preferences: Res<'w, Preferences>,
    requests: ResMut<'w, Requests>,
    callouts: MessageWriter<'w, Callout>,
    announcer: ResMut<'w, Announcer>,
}

fn handle_gestures(
    mut gestures: MessageReader<Gesture>,
    mut input: MoveInput,
    pen: Res<Pen>,
    mut redraw: ResMut<Redraw>,
) {
    for &gesture in gestures.read() {
        redraw.request();
        if pen.is_active && !matches!(gesture, Gesture::Hover(_) | Gesture::Cursor(_)) {
            continue;
        }
        if input.session.premove().is_some()
            && matches!(gesture, Gesture::Press(_) | Gesture::Tap(_) | Gesture::Deselect)
        {
            input.requests.push(Request::CancelPremove);
        }
        match gesture {
            Gesture::Press(square) => input.press(square),
            Gesture::Tap(Some(square)) => input.tap(square, false),
            Gesture::RoughTap(square) => input.tap(square, !input.preferences.trust_small_squares),
            Gesture::Tap(None) | Gesture::Deselect => input.selection.clear(),
            Gesture::Drag(point) => {
                let dragged = input.selection.held.map(|_| point);
                (input.selection.drag, input.selection.cursor) = (dragged, None);
            }
            Gesture::Drop => input.drop_piece(),
            Gesture::Slip => {
                input.selection.drag = None;
                input.selection.held.into_iter().for_each(|square| input.tap(square, false))
            }
            Gesture::Confirm => {
                input.selection.pending.into_iter().for_each(|square| input.move_to(square, false))
            }
            Gesture::Hover(square) => {
                _ = input.selection.reborrow().map_unchanged(|it| &mut it.hover).set_if_neq(square)
            }
            Gesture::Cursor(square) => {
                input.selection.cursor = Some(square);
                input.announcer.say(spoken::square(&input.session, square));
            }
        }
    }
}

/// A piece stays selected through the computer's reply, unless that reply took it.
fn update_selection(
    mut events: MessageReader<SessionEvent>,
    session: Res<Session>,
    mut selection: ResMut<Selection>,
) {
    for event in events.read() {
        let is_still_there = selection.held.is_some_and(|square| session.may_select(square));
        if event.0 != GameEvent::Moved || !session.is_game() || !is_still_there {
            selection.clear();
        }
        selection.cursor =
            selection.cursor.filter(|&square| session.shown().board().contains(square));
    }
}

/// Puts the editor's chosen piece on a square, or takes it away.
pub(super) fn edit(draft: &Draft, square: Square, announcer: &mut Announcer) -> Request {
    let mut draft = draft.clone();
    draft.tap(square);
    announcer.say(t!(
        "spoken-square",
        square,
        place = "other",
        piece = draft.board.piece_at(square)
    ));
    Request::Edit(draft.into())
}

impl MoveInput<'_> {
    fn press(&mut self, square: Square) {
        // The cursor is for the keyboard, and goes when a pointer takes over.
        self.selection.cursor.take_if(|cursor| *cursor != square);
        if self.session.may_select(square) {
            self.selection.just_selected = self.selection.held.replace(square) != Some(square);
            self.selection.pending = None;
            self.announcer.say(spoken::destinations(&self.session, square));
        } else if self.session.may_drag(square) {
            self.selection.held = Some(square);
        }
    }

    fn tap(&mut self, square: Square, needs_confirming: bool) {
        let (session, position) = (&self.session, self.session.playable());
        let text = match (session.draft(), session.check_board(), self.selection.held) {
            (Some(draft), ..) => {
                return self.requests.push(edit(draft, square, &mut self.announcer));
            }
            (_, Err(Refusal::LookingBack), _) => {
                return self.requests.push(Request::Show(usize::MAX));
            }
            (_, Err(refusal), _) => text::refusal(refusal),
            (.., Some(held)) if held != square => return self.move_to(square, needs_confirming),
            (.., Some(_)) if !self.selection.just_selected => return self.selection.clear(),
            (.., Some(_)) if position.destinations(square).is_empty() => t!("refusal-hemmed-in"),
            (.., Some(_)) => return,
            _ if session.permissions().premove && session.is_opponents_turn() => return,
            _ if position.board().piece_at(square).is_none() => t!("refusal-nothing-selected"),
            _ if session.only_player().is_some() => t!("refusal-not-your-piece"),
            _ => text::whose_turn(session),
        };
        self.callouts.write(Callout { square, text });
    }

    fn drop_piece(&mut self) {
        let Some(point) = self.selection.drag.take() else { return };
        if let Some((mut draft, from)) = self.session.draft().cloned().zip(self.selection.held) {
            draft.drag(from, self.grid.square_at(point));
            return self.requests.push(Request::Edit(draft.into()));
        }
        match self.grid.square_at(point) {
            Some(square) if self.selection.held == Some(square) => self.tap(square, false),
            Some(square) => self.move_to(square, false),
            None => self.selection.clear(),
        }
    }

    fn move_to(&mut self, to: Square, needs_confirming: bool) {
        let Some(mv) = self.selection.held.map(|from| Move { from, to }) else { return };
        let asks = (self.preferences.confirm_moves || needs_confirming)
            && self.selection.pending != Some(to);
        if asks && self.session.check_move(mv).is_ok() {
            self.selection.pending = Some(to);
            self.announcer.say(t!("confirm-question", move = mv));
        } else {
            self.requests.push(Request::Move(mv));
        }
    }
}
