//! Gathers what is to be drawn on the board from the study in hand.

use bevy::prelude::*;

use super::Study;
use crate::{board::Advice, frame::Awake, play::GameInHand, preferences::Preferences};

pub(super) fn gather(
    study: Study,
    (game, preferences): (Res<GameInHand>, Res<Preferences>),
    mut advice: ResMut<Advice>,
    mut awake: ResMut<Awake>,
) {
    let asking = study.exercises.get().filter(|exercise| exercise.answer().is_some());
    let marks =
        asking.and_then(|exercise| exercise.task.step()).into_iter().flat_map(|step| &step.marks);
    let (squares, targets): (Vec<_>, _) =
        marks.partition(|&&square| game.board().piece_at(square).is_none());
    let puzzle = asking.and_then(|exercise| exercise.task.puzzle());
    let slip = study.reviewer.shown(&game).and_then(|it| it.slip_at(game.shown().plies()));
    let best = study.lines.reply.as_ref().map(|reply| reply.best);
    let endangered = match game.draft() {
        Some(draft) => draft.position().err().and_then(|(_, square)| square).into_iter().collect(),
        None if preferences.mark_threats
            && game.may_be_helped()
            && study.exercises.get().is_none() =>
        {
            tafl_coach::threatened(game.shown())
        }
        None => targets,
    };
    let wanted = Advice {
        squares,
        hides_roads: game.draft().is_some() || puzzle.is_some_and(|puzzle| puzzle.win_in == 1),
        piece: study.hint.mv.map(|mv| mv.from),
        arrow: study
            .hint
            .mv
            .filter(|_| study.hint.shows_move())
            .or(slip.map(|slip| slip.better))
            .or(best),
        slip: slip.map(|slip| slip.played),
        endangered,
    };
    if advice.set_if_neq(wanted) {
        awake.stay();
    }
}
