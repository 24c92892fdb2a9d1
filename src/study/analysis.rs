//! The analysis board: the way to it, and the engine's best lines in the position shown.

use bevy::prelude::*;
use tablut_save::SavedGame;
use tafl_engine::Reply;
use tafl_rules::Position;

use super::{Exercises, Learn, Reviewer};
use crate::{
    clock::Now,
    play::{GameInHand, Plan, Request},
    thinking::{Mind, Thought},
};

pub const LINES: usize = 3;
/// A quick answer first, and then better ones. After the last the engine rests.
const MILLIS: [u64; 3] = [120, 600, 2400];

#[derive(Resource, Default)]
pub struct Lines {
    pub reply: Option<Reply>,
    /// The hash and the plies of the position that they are about.
    about: Option<(u64, usize)>,
    searches: usize,
    thought: Option<Thought>,
}

pub(super) fn open(
    mut wishes: MessageReader<Learn>,
    (game, exercises, now): (Res<GameInHand>, Res<Exercises>, Res<Now>),
    mut requests: MessageWriter<Request>,
) {
    if wishes.read().filter(|&&wish| wish == Learn::Analyse).count() == 0 || game.is_analysis() {
        return;
    }
    // The Daily that counts and an unsolved exercise stay behind, and the board is set afresh.
    let is_secret =
        game.on_board().is_at_stake() || exercises.get().is_some_and(|it| !it.is_done());
    let set_up = match game.draft().map(|draft| draft.position()) {
        Some(Ok(position)) => Some(position),
        Some(Err(_)) => return,
        None => is_secret.then(|| Position::new(game.shown().variant().clone())),
    };
    if let Some(start) = set_up {
        let saved =
            Plan { matchup: game.matchup().two_players(), start: start.into() }.begin(now.get());
        requests.write(Request::Study(SavedGame { analysis: true, ..saved }.into()));
        return;
    }
    requests.write_batch(game.would_analysis_be_help().then_some(Request::NoteHelp));
    requests.write_batch([
        Request::Study(game.on_board().to_analysis(now.get(), rand::random()).into()),
        Request::Show(game.shown().plies()),
    ]);
}

pub(super) fn think(
    mut lines: ResMut<Lines>,
    game: Res<GameInHand>,
    reviewer: Res<Reviewer>,
    mut mind: Mind,
) {
    let is_wanted = game.is_analysis()
        && !game.is_over()
        && !game.own().is_at_stake()
        && reviewer.shown(&game).is_none();
    let about = is_wanted.then(|| (game.shown().hash(), game.shown().plies()));
    let lines = &mut *lines;
    if lines.about != about {
        *lines = Lines { about, ..default() };
    }
    if let Some(reply) = mind.poll_reply(&mut lines.thought) {
        lines.reply = Some(reply);
    }
    if let Some(&millis) =
        MILLIS.get(lines.searches).filter(|_| is_wanted && lines.thought.is_none())
    {
        lines.searches += 1;
        lines.thought = Some(mind.ask_for_lines(game.shown(), LINES, millis));
    }
}
