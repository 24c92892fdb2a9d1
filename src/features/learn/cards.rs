//! The next lesson and the puzzles, on the home page.

use tafl_coach::Lesson;

use super::{commands::LearnCommand, task::Task};
use crate::shell::prelude::*;

pub fn add(progress: Res<LearningProgress>, mut slots: ResMut<Slots>) {
    if let Some(task @ Task::Lesson { index, .. }) = Task::unfinished_lesson(&progress) {
        let lesson = &Lesson::all()[index];
        slots.cards.push(Card {
            order: 30,
            title: label!("lessons-entry", done = false, number = index + 1, title = lesson.title),
            detail: lesson.summary.to_string(),
            picture: task
                .position()
                .map_or(CardPicture::Icon(Icon::Book), |it| CardPicture::Position(it.into())),
            callback: Callback::message(LearnCommand::Begin(task)),
        });
    }
    let failed =
        progress.puzzles.keys().chain(&progress.helped).filter(|id| progress.is_failed(id)).count();
    slots.cards.push(Card {
        order: 40,
        title: label!("puzzle-of-the-day"),
        detail: t!("home-puzzle-detail"),
        picture: CardPicture::Icon(Icon::Lamp),
        callback: Callback::message(LearnCommand::PuzzleOfTheDay),
    });
    if failed > 0 {
        slots.cards.push(Card {
            order: 45,
            title: label!("puzzles-retry", count = failed),
            detail: t!("home-retry-detail"),
            picture: CardPicture::Icon(Icon::Undo),
            callback: Callback::message(LearnCommand::RetryFailed),
        });
    }
}
