//! The dialog that lists a study's chapters.

use tablut_save::{Chapter, Exercise, Stored};

use super::{commands::StudyCommand, store::Studies};
use crate::shell::prelude::*;

pub fn draw(
    mut modals: Modals,
    mut studies: ResMut<Studies>,
    session: Res<Session>,
    mut commands: MessageWriter<StudyCommand>,
) {
    let Some(study) = studies.selected() else { return modals.navigator.back() };
    let open = studies
        .open_chapter()
        .filter(|(open, _)| session.chapter().is_some() && open.key() == study.key());
    let modal = Modal::new(Label::new("study", study.title()), 560.0);
    let modal = match study.chapters.is_empty() || open.is_some() {
        true => modal,
        false => modal.confirm(label!("close"), label!("study-start")),
    };
    let mut selected = None;
    let is_started = modals.show(modal, |ui, navigator| {
        let row = widgets::row(ui);
        match widgets::buttons(
            ui,
            row,
            [Some(label!("study-new-chapter")), Some(label!("study-more"))],
        ) {
            [true, _] => _ = commands.write(StudyCommand::NewChapter),
            [_, true] => selected = Some((None, Route::StudyDetails)),
            _ => {}
        }
        if study.chapters.is_empty() {
            widgets::paragraph(ui, &t!("study-empty"), theme::prose(17.0).muted());
        }
        for (index, chapter) in study.chapters.iter().enumerate() {
            let (number, title, details) =
                (index + 1, study.chapter_title(index), details(chapter));
            let start = chapter.game.game.position().rewound_to(0);
            let entry = library_page::Entry {
                label: label!("chapter-entry", number, title, details).item(number),
                title: &title,
                details: &details,
                position: Some(if chapter.game.played.is_some() {
                    chapter.game.game.position()
                } else {
                    &start
                }),
                is_enabled: true,
                is_open: open.is_some_and(|(_, open)| open == index),
            };
            match entry.draw(ui, [Some((Icon::More, label!("chapter-more", number).item(number)))])
            {
                (true, _) => _ = commands.write(StudyCommand::Open(index)),
                (_, [true]) => selected = Some((Some(chapter.game.key()), Route::ChapterDetails)),
                _ => {}
            }
        }
        selected.iter().for_each(|&(_, route)| navigator.open(route));
    });
    commands.write_batch(is_started.then_some(StudyCommand::Open(0)));
    if let Some((chapter, _)) = selected {
        studies.selected.1 = chapter;
    }
}

fn details(chapter: &Chapter) -> String {
    match chapter.playable_exercise() {
        Some(Exercise::FindMove) => t!("chapter-kind-find"),
        Some(Exercise::PlayOut(step)) => t!("chapter-plays-against", level = terms::step(step)),
        None => {
            let (game, plies) =
                (text::game_name(&chapter.game), chapter.game.tree().line_from(0).count() - 1);
            t!("chapter-moves", game, count = plies.div_ceil(2))
        }
    }
}
