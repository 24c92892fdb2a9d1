//! The AI system: starts, polls and cancels the search for the computer's move.

use std::time::Duration;

use bevy::prelude::*;
use tafl_coach::Question;
use tafl_engine::Budget;
use web_time::Instant;

use crate::{
    frame::Step,
    play::{GameInHand, Request},
    preferences::Preferences,
    thinking::{Mind, Thought},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opponent>()
        .add_systems(Update, deliver_reply.in_set(Step::Decide))
        .add_systems(Update, start_or_cancel.in_set(Step::Board));
}

/// Even an instant reply waits this long, so that a person can follow the two moves apart.
const PAUSE: Duration = Duration::from_millis(600);

#[derive(Resource, Default)]
pub struct Opponent {
    pub thought: Option<Thought>,
    /// Of the game that the thought is about.
    revision: u64,
    began: Option<Instant>,
}

fn question(game: &GameInHand, budget: Budget) -> tafl_engine::Request {
    if let Some(tag) = game.on_board().daily {
        return tag.daily.request(game.present());
    }
    let (level, seed) = (game.matchup().level, game.on_board().seed.into());
    let mut request = tafl_engine::Request::new(game.present().clone(), level, seed);
    request.budget = budget;
    request
}

fn start_or_cancel(
    game: Res<GameInHand>,
    preferences: Res<Preferences>,
    mut opponent: ResMut<Opponent>,
    mut mind: Mind,
) {
    if opponent.revision != game.revision() {
        opponent.thought = None;
    }
    if game.is_computers_turn() && !game.is_study() {
        mind.awake.stay();
        if opponent.thought.is_none() {
            let budget = Budget::Millis(preferences.thinking_ms.into());
            let thought = Some(mind.ask(Question::Think(question(&game, budget))));
            *opponent =
                Opponent { thought, revision: game.revision(), began: Some(Instant::now()) };
        }
    }
}

fn deliver_reply(
    mut opponent: ResMut<Opponent>,
    mut mind: Mind,
    mut requests: MessageWriter<Request>,
) {
    if opponent.began.is_some_and(|began| began.elapsed() >= PAUSE)
        && let Some(reply) = mind.poll_reply(&mut opponent.thought)
    {
        requests.write(Request::Reply { mv: reply.best, revision: opponent.revision });
    }
}
