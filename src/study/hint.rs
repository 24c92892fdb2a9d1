//! A hint: the piece first, and at a second asking its move.

use bevy::prelude::*;
use tafl_rules::Move;

use super::{Exercises, Learn};
use crate::{
    narration::Announcement,
    play::{GameInHand, Happened, Request},
    thinking::{Mind, Thought},
};

const MILLIS: u64 = 700;

#[derive(Resource, Default)]
pub struct Hint {
    /// How often it has been asked for in this position.
    pub askings: u8,
    pub mv: Option<Move>,
    thought: Option<Thought>,
}

impl Hint {
    pub fn is_offered(game: &GameInHand, exercises: &Exercises) -> bool {
        let is_asking = exercises.get().is_none_or(|exercise| exercise.answer().is_some());
        game.may_be_helped() && !game.is_analysis() && is_asking
    }

    pub fn shows_move(&self) -> bool {
        self.askings > 1
    }
}

pub(super) fn run(
    mut wishes: MessageReader<Learn>,
    mut hint: ResMut<Hint>,
    (game, exercises): (Res<GameInHand>, Res<Exercises>),
    mut requests: MessageWriter<Request>,
    mut announcement: ResMut<Announcement>,
    mut mind: Mind,
) {
    let hint = &mut *hint;
    for _ in wishes.read().filter(|&&wish| wish == Learn::Hint) {
        if !Hint::is_offered(&game, &exercises) {
            announcement.say("No hint can be given now.".to_owned());
            continue;
        }
        hint.askings = hint.askings.saturating_add(1);
        if let Some(exercise) = exercises.get() {
            hint.mv = exercise.answer();
        } else if hint.askings == 1 {
            hint.thought = Some(mind.ask_for_lines(game.present(), 1, MILLIS));
            requests.write(Request::NoteHelp);
        }
    }
    if let Some(reply) = mind.poll_reply(&mut hint.thought) {
        hint.mv = Some(reply.best);
    }
}

pub(super) fn follow(mut happenings: MessageReader<Happened>, mut hint: ResMut<Hint>) {
    if happenings.read().count() > 0 {
        *hint = default();
    }
}
