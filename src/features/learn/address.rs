//! The addresses of lessons and puzzles, and where the player has got to.

use tafl_coach::{Lesson, Puzzle};

use super::{commands::LearnCommand, exercise::CurrentExercise, task::Task};
use crate::{platform::HistoryEvent, shell::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Step::Decide))
        .add_systems(Update, record.in_set(Step::Annotate));
}

fn open(
    navigator: Res<Navigator>,
    mut events: MessageReader<HistoryEvent>,
    mut commands: MessageWriter<LearnCommand>,
) {
    for event in events.read() {
        let HistoryEvent::Open(address) = event else { continue };
        // Forward to a dialog over the open exercise must not restart it.
        if navigator.is_activity_at(address) {
            continue;
        }
        commands.write_batch(match address.split('/').collect::<Vec<_>>()[..] {
            ["lesson", id, number] => lesson_step(id, number).map(LearnCommand::Begin),
            ["puzzle", id] => Some(LearnCommand::Puzzle(id.to_owned())),
            _ => None,
        });
    }
}

fn lesson_step(id: &str, number: &str) -> Option<Task> {
    let index = Lesson::all().iter().position(|lesson| lesson.id == id)?;
    Some(Task::Lesson { index, step: number.parse::<usize>().ok()?.checked_sub(1)? })
        .filter(|task| task.step().is_some())
}

fn record(
    current: Res<CurrentExercise>,
    mut navigator: ResMut<Navigator>,
    mut progress: ResMut<LearningProgress>,
) {
    let Some(exercise) = &current.0 else { return };
    navigator.activity_address =
        match exercise.task.next_step().filter(|_| exercise.is_done()).unwrap_or(exercise.task) {
            Task::Lesson { index, step } => {
                progress.reach_step(&Lesson::all()[index].id, step);
                format!("lesson/{}/{}", Lesson::all()[index].id, step + 1)
            }
            Task::Puzzle { index, .. } => format!("puzzle/{}", Puzzle::all()[index].id),
        };
}
