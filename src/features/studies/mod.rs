//! Studies: named, ordered sets of games and positions, whose chapters can be exercises.

mod add;
mod address;
mod chapter_details;
mod chapters;
mod commands;
mod details;
mod exercise;
mod exercise_panel;
mod list;
mod store;

use commands::StudyCommand;
pub use store::Studies;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((store::plugin, commands::plugin, address::plugin, exercise::plugin))
        .add_plugins((add::plugin, details::plugin))
        .add_route(Route::Studies, list::draw)
        .add_route(Route::Study, chapters::draw)
        .add_route(Route::ChapterDetails, chapter_details::draw)
        .add_route(Route::ChapterExercise, exercise_panel::draw)
        .add_tools(&[Route::Analysis, Route::ChapterExercise], fill_slots);
}

fn fill_slots(studies: Res<Studies>, session: Res<Session>, mut slots: ResMut<Slots>) {
    let Some((study, index)) = studies.open_chapter().filter(|_| session.chapter().is_some())
    else {
        return;
    };
    slots.title = Some(study.chapter_title(index));
    if studies.is_stored(study) {
        slots.add_tool(
            25,
            Icon::List,
            label!("chapters"),
            Callback::message(StudyCommand::ShowChapters),
        );
    }
    if session.is_analysis() {
        let next = Callback::message(StudyCommand::Next);
        slots
            .add_tool(30, Icon::Forward, label!("chapter-next"), next)
            .caption(t!("chapter-next-short"))
            .enabled(index + 1 < study.chapters.len());
    } else {
        slots.add_tool(
            10,
            Icon::Undo,
            label!("exercise-restart"),
            Callback::message(StudyCommand::Restart),
        );
    }
}
