//! The dialog that adds what is on the board to a study.

use tablut_save::{SavedGame, Stored, Study};

use super::store::StudyEditor;
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::AddToStudy, draw);
}

fn draw(
    mut modals: Modals,
    mut editor: StudyEditor,
    (session, clock): (Res<Session>, Res<WallClock>),
    mut is_position: Local<bool>,
) {
    let modal =
        Modal::new(label!("study-add"), 420.0).with_footer(Footer::Cancel(label!("cancel")));
    let has_choice = session.shown().plies() > 0 && session.shown().outcome().is_none();
    let mut chosen = None;
    modals.show(modal, |ui, _| {
        if has_choice {
            let (row, options) = (
                widgets::row(ui),
                [(false, label!("study-add-game")), (true, label!("study-add-position"))],
            );
            let choice =
                widgets::segments(ui, row, &label!("study-add-what"), Some(*is_position), &options);
            *is_position = choice.unwrap_or(*is_position);
        }
        if widgets::wide_button(ui, label!("study-add-new"), ButtonStyle::Plain) {
            chosen = Some(Study::new(clock.get(), rand::random(), String::new()));
        }
        for (number, study) in (1..).zip(&editor.studies.all) {
            let label = label!("study-add-to", title = study.title()).item(number);
            if widgets::wide_button(ui, label, ButtonStyle::Plain) {
                chosen = Some(study.clone());
            }
        }
    });
    let Some(mut study) = chosen else { return };
    let (saved, is_new) = (session.on_board(), editor.studies.get(&study.key()).is_none());
    let whole = saved.to_analysis(clock.get(), 0);
    let name =
        tablut_diagram::heading(saved).map(|it| it.chars().take(SavedGame::LONGEST_NAME).collect());
    let from_here =
        (*is_position && has_choice).then(|| whole.rooted_at(session.shown_node())).flatten();
    let chapter =
        from_here.map_or(SavedGame { name, ..whole }, |it| SavedGame { name: None, ..it });
    study.put(None, SavedGame { started: clock.get(), seed: rand::random(), ..chapter });
    let (key, navigator) = (study.key(), &mut *modals.navigator);
    if editor.save(study, navigator) {
        editor.studies.selected = (key, None);
        navigator.close_dialogs();
        navigator.open(Route::Study);
        if is_new {
            navigator.open(Route::StudyDetails);
        }
    }
}
