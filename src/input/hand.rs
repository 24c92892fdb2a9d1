//! How gestures with a piece become moves.

use bevy::{ecs::system::SystemParam, prelude::*};
use tafl_rules::{Move, Square};

use super::Gesture;
use crate::{
    board::{Grid, Hand},
    frame::Awake,
    narration::{Announcement, Remark, Tone},
    play::{GameInHand, Happened, Request},
    preferences::Preferences,
    words,
};

#[derive(SystemParam)]
pub(super) struct Player<'w> {
    hand: ResMut<'w, Hand>,
    game: Res<'w, GameInHand>,
    grid: Res<'w, Grid>,
    preferences: Res<'w, Preferences>,
    requests: MessageWriter<'w, Request>,
    remarks: MessageWriter<'w, Remark>,
    announcement: ResMut<'w, Announcement>,
}

pub(super) fn obey_gestures(
    mut gestures: MessageReader<Gesture>,
    mut player: Player,
    mut awake: ResMut<Awake>,
) {
    for &gesture in gestures.read() {
        awake.stay();
        match gesture {
            Gesture::Press(square) => player.press(square),
            Gesture::Tap(Some(square)) => player.tap(square, false),
            Gesture::RoughTap(square) => {
                player.tap(square, !player.preferences.trust_small_squares)
            }
            Gesture::Tap(None) | Gesture::LetGo => player.hand.let_go(),
            Gesture::Drag(point) => {
                let carried = player.hand.held.map(|_| point);
                (player.hand.drag, player.hand.cursor) = (carried, None);
            }
            Gesture::Drop => player.drop_piece(),
            Gesture::Slip => {
                player.hand.drag = None;
                player.hand.held.into_iter().for_each(|square| player.tap(square, false))
            }
            Gesture::Confirm => {
                player.hand.pending.into_iter().for_each(|square| player.put_down(square, false))
            }
            Gesture::Hover(square) => {
                _ = player.hand.reborrow().map_unchanged(|hand| &mut hand.hover).set_if_neq(square)
            }
            Gesture::Cursor(square) => {
                player.hand.cursor = Some(square);
                player.announcement.say(words::spoken::square(&player.game, square));
            }
            Gesture::Typed(mv) => {
                if player.allows(mv) {
                    player.requests.write(Request::Move(mv));
                }
            }
        }
    }
}

/// A piece stays in hand through the computer's reply, unless that reply took it.
pub(super) fn follow_game(
    mut happenings: MessageReader<Happened>,
    game: Res<GameInHand>,
    mut hand: ResMut<Hand>,
) {
    for &happened in happenings.read() {
        if happened != Happened::Moved
            || game.is_study()
            || !hand.held.is_some_and(|square| game.may_pick_up(square))
        {
            hand.let_go();
        }
        hand.cursor = hand.cursor.filter(|&square| game.shown().board().contains(square));
    }
}

impl Player<'_> {
    fn press(&mut self, square: Square) {
        // The cursor is for the keyboard, and goes when a pointer takes over.
        self.hand.cursor.take_if(|cursor| *cursor != square);
        if self.game.may_pick_up(square) {
            self.hand.just_picked = self.hand.held.replace(square) != Some(square);
            self.hand.pending = None;
            self.announcement.say(words::spoken::reach(&self.game, square));
        }
    }

    fn tap(&mut self, square: Square, is_unsure: bool) {
        let position = self.game.playable();
        if let Some(mut draft) = self.game.draft().cloned() {
            draft.tap(square);
            self.requests.write(Request::Edit(draft.into()));
        } else if self.game.is_looking_back() {
            self.requests.write(Request::Show(usize::MAX));
        } else if self.hand.held == Some(square) {
            if !self.hand.just_picked {
                self.hand.let_go();
            } else if position.destinations(square).is_empty() {
                self.refuse(square, "This piece is hemmed in".to_owned());
            }
        } else if self.hand.held.is_some() {
            self.put_down(square, is_unsure);
        } else if self.game.is_over() {
            self.refuse(square, words::no_more_moves(&self.game));
        } else if position.board().piece_at(square).is_none() {
            self.refuse(square, "Pick one of your pieces first".to_owned());
        } else if self.game.matchup().computer.is_some() {
            self.refuse(square, "That is not your piece".to_owned());
        } else {
            self.refuse(square, words::whose_turn(&self.game));
        }
    }

    fn drop_piece(&mut self) {
        let Some(point) = self.hand.drag.take() else { return };
        match self.grid.square_at(point) {
            Some(square) if self.hand.held == Some(square) => self.tap(square, false),
            Some(square) => self.put_down(square, false),
            None => self.hand.let_go(),
        }
    }

    fn put_down(&mut self, to: Square, is_unsure: bool) {
        let Some(mv) = self.hand.held.map(|from| Move { from, to }).filter(|&mv| self.allows(mv))
        else {
            return;
        };
        if (self.preferences.confirm_moves || is_unsure) && self.hand.pending != Some(to) {
            self.hand.pending = Some(to);
            self.announcement.say(format!("Confirm {mv}?"));
        } else {
            self.requests.write(Request::Move(mv));
        }
    }

    /// Says why not, if not.
    fn allows(&mut self, mv: Move) -> bool {
        let objection = if self.game.is_over() {
            Some(words::no_more_moves(&self.game))
        } else if self.game.is_computers_turn() {
            Some("Wait for the computer’s move".to_owned())
        } else {
            self.game.playable().check(mv).err().map(words::refusal)
        };
        objection.map(|text| self.refuse(mv.to, text)).is_none()
    }

    fn refuse(&mut self, square: Square, text: String) {
        self.remarks.write(Remark { square, text, tone: Tone::Refusal });
    }
}
