//! A lesson's step, or a puzzle.

use bevy_egui::egui::{Rect, Stroke, Ui, vec2};
use tafl_coach::Lesson;

use super::note;
use crate::{
    action::Action,
    layout::{GAP, TOUCH, cut_bottom, halves},
    study::{self, Exercise, Learn, Task, words::Note},
    ui::{
        Facts, theme,
        widgets::{self, Weight},
    },
};

/// On a tall desk the buttons stay near the text.
const TALLEST: f32 = 340.0;
const WIDEST: f32 = 560.0;

pub fn show(ui: &mut Ui, facts: &Facts, desk: Rect, exercise: &Exercise) -> Option<Action> {
    let mut rest = desk.with_max_y(desk.top() + desk.height().min(TALLEST));
    rest = rest.shrink2(vec2((rest.width() - WIDEST).max(0.0) / 2.0, 0.0));
    let buttons = cut_bottom(&mut rest, TOUCH, GAP / 2.0);
    if let Task::Lesson { index, step } = exercise.task {
        let done = step + usize::from(exercise.is_done());
        steps(
            ui,
            cut_bottom(&mut rest, 16.0, 2.0).translate(vec2(0.0, -3.0)),
            done,
            Lesson::all()[index].steps.len(),
        );
    }
    let said = study::words::exercise(exercise, facts.game);
    note(
        ui,
        rest,
        &Note { aside: study::words::hint(&facts.study.hint, false).unwrap_or(said.aside), ..said },
    );

    let press = |rect, label, weight, wish| {
        widgets::button(ui, rect, label, weight).then_some(Action::Learn(wish))
    };
    let [left, right] = halves(buttons);
    let hint = |rect| {
        let label = if facts.study.hint.askings == 0 { "Hint" } else { "Show the move" };
        let is_offered = facts.study.has_more_hints(facts.game);
        widgets::button_if(ui, rect, label, Weight::Plain, is_offered)
            .then_some(Action::Learn(Learn::Hint))
    };
    match (exercise.task, exercise.is_done()) {
        (Task::Lesson { .. }, false) => hint(buttons),
        (Task::Puzzle { .. }, false) => {
            hint(left).or(press(right, "Skip", Weight::Plain, Learn::Continue))
        }
        (Task::Puzzle { .. }, true) => press(left, "Analyse", Weight::Plain, Learn::Analyse)
            .or(press(right, "Next puzzle", Weight::Main, Learn::Continue)),
        (task, true) if task.next_step().is_some() => {
            press(buttons, "Continue", Weight::Main, Learn::Continue)
        }
        (task, true) => {
            let onward = if task.next(&facts.study.learnt).is_some() {
                "Next lesson"
            } else {
                "Try the puzzles"
            };
            press(left, "Play a game", Weight::Plain, Learn::Leave).or(press(
                right,
                onward,
                Weight::Main,
                Learn::Continue,
            ))
        }
    }
}

/// A bead for each step.
fn steps(ui: &Ui, rect: Rect, done: usize, all: usize) {
    for step in 0..all {
        let centre = rect.center() + vec2(16.0 * (step as f32 - (all - 1) as f32 / 2.0), 0.0);
        if step < done {
            ui.painter().circle_filled(centre, 4.5, theme::GOLD);
        } else {
            let thread = if step == done { theme::GOLD } else { theme::THREAD };
            ui.painter().circle_stroke(centre, 4.0, Stroke::new(1.3, thread));
        }
    }
}
