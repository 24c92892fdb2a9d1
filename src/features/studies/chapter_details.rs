//! The dialog for a chapter: its name, its exercise and its place.

use tablut_save::{Chapter, Exercise};
use tafl_engine::Step;

use super::{commands::StudyCommand, details::TypedName, store::StudyEditor};
use crate::shell::prelude::*;

pub fn draw(
    mut modals: Modals,
    (mut editor, mut typed): (StudyEditor, ResMut<TypedName>),
    preferences: Res<Preferences>,
    mut commands: MessageWriter<StudyCommand>,
) {
    let Some((study, index)) = editor.studies.selected_chapter() else {
        return modals.navigator.back();
    };
    let (chapter, count) = (&study.chapters[index], study.chapters.len());
    let (mut name, mut exercise, mut place) = (None, chapter.exercise, index);
    let modal = Modal {
        is_at_top: true,
        ..Modal::new(label!("chapter-progress", number = index + 1, count), 480.0)
    };
    modals.show(modal.with_footer(Footer::Close(label!("details-done"))), |ui, navigator| {
        name = typed.field(ui, label!("chapter-name"), navigator);
        exercise = choose_exercise(ui, chapter, preferences.matchup.step);
        let [left, right] = halves(widgets::row(ui));
        let moves = [
            (left, label!("chapter-earlier"), index.checked_sub(1)),
            (right, label!("chapter-later"), Some(index + 1).filter(|&it| it < count)),
        ];
        for (rect, label, to) in moves {
            let is_pressed =
                widgets::styled_button(ui, rect, label, ButtonStyle::Plain, to.is_some());
            place = to.filter(|_| is_pressed).unwrap_or(place);
        }
        let row = widgets::row(ui);
        match widgets::buttons(
            ui,
            row,
            [Some(label!("chapter-edit")), Some(label!("chapter-delete"))],
        ) {
            [true, _] => _ = commands.write(StudyCommand::Edit(index)),
            [_, true] => navigator.open(Route::ConfirmDeleteStudy),
            _ => {}
        }
    });
    if name.is_some() || exercise != chapter.exercise || place != index {
        let mut study = study.clone();
        let chapter = &mut study.chapters[index];
        (chapter.game.name, chapter.exercise) = (name.or(chapter.game.name.take()), exercise);
        study.chapters.swap(index, place);
        editor.save(study, &mut modals.navigator);
    }
}

fn choose_exercise(ui: &mut Ui, chapter: &Chapter, usual: Step) -> Option<Exercise> {
    let mut exercise = chapter.exercise;
    let step = if let Some(Exercise::PlayOut(step)) = exercise { step } else { usual };
    let options = [
        (None, label!("chapter-kind-moves")),
        (Some(Exercise::FindMove), label!("chapter-kind-find")),
        (Some(Exercise::PlayOut(step)), label!("chapter-kind-play")),
    ];
    let row = widgets::captioned_row(ui, &t!("chapter-kind"));
    exercise = widgets::segments(ui, row, &label!("chapter-kind"), Some(exercise), &options)
        .unwrap_or(exercise);
    match chapter.exercise {
        None => widgets::note(ui, &t!("chapter-help-moves")),
        Some(_) if chapter.playable_exercise().is_none() => {
            widgets::status_note(ui, &t!("chapter-help-no-answer"), true)
        }
        Some(Exercise::FindMove) => widgets::note(ui, &t!("chapter-help-find")),
        Some(Exercise::PlayOut(_)) => {
            let row = widgets::row(ui);
            widgets::well(ui, row);
            widgets::line(ui, row, CENTER, &terms::step(step), theme::small(13.5));
            let steps = [
                (label!("chapter-weaker"), step.below()),
                (label!("chapter-stronger"), step.above()),
            ];
            exercise = widgets::stepper(ui, row, steps).map(Exercise::PlayOut).or(exercise);
            widgets::note(ui, &t!("chapter-help-play"));
        }
    }
    exercise
}
