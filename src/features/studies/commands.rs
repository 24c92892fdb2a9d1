//! Opens a study, and puts its chapters on the board.

use tablut_save::{Exercise, SavedGame, Stored};
use tablut_session::ChapterMode;
use tafl_coach::Draft;
use tafl_rules::Position;

use super::{
    exercise::{Attempt, CurrentAttempt},
    store::StudyEditor,
};
use crate::shell::{PlayStudy, ShowStudy, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StudyCommand>()
        .add_systems(Update, (receive, run).chain().in_set(Step::Coach));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum StudyCommand {
    /// A chapter of the selected study, as its exercise if it has one.
    Open(usize),
    /// The same on the analysis board.
    Edit(usize),
    /// Adds one to the selected study, and opens the editor for it.
    NewChapter,
    // The rest are about the chapter on the board.
    Next,
    Restart,
    ShowMoves,
    ShowChapters,
}

fn receive(
    (mut shown, mut played): (MessageReader<ShowStudy>, MessageReader<PlayStudy>),
    mut editor: StudyEditor,
    mut navigator: ResMut<Navigator>,
    mut commands: MessageWriter<StudyCommand>,
) {
    let studies = &mut editor.studies;
    for ShowStudy(study) in shown.read() {
        studies.selected = (study.key(), None);
        studies.insert(study.clone());
        navigator.open(Route::Studies);
        navigator.open(Route::Study);
        navigator.report_success(t!("study-opened"));
    }
    for PlayStudy(study) in played.read() {
        (studies.selected, studies.unsaved) = ((study.key(), None), Some(study.clone()));
        commands.write(StudyCommand::Open(0));
    }
}

pub(super) fn run(
    mut commands: MessageReader<StudyCommand>,
    mut editor: StudyEditor,
    (session, clock): (Res<Session>, Res<WallClock>),
    (mut requests, mut navigator): (ResMut<Requests>, ResMut<Navigator>),
    mut attempt: ResMut<CurrentAttempt>,
) {
    let Some(&command) = commands.read().last() else { return };
    let studies = &mut editor.studies;
    let (study, index) = match command {
        StudyCommand::Open(index) | StudyCommand::Edit(index) => (studies.selected(), index),
        StudyCommand::NewChapter => (studies.selected(), usize::MAX),
        _ => studies.open_chapter().map_or((None, 0), |(study, index)| (Some(study), index)),
    };
    let Some(mut study) = study.cloned() else { return };
    let index = match command {
        StudyCommand::ShowChapters => {
            studies.selected = (study.key(), None);
            return navigator.open(Route::Study);
        }
        StudyCommand::NewChapter => {
            let like = study.chapters.last().map_or(session.shown(), |it| it.game.game.position());
            let start = Position::new(like.variant().clone());
            let saved = GameSetup::at(start, session.matchup().two_players()).begin(clock.get());
            study.put(None, SavedGame { analysis: true, ..saved });
            if !editor.save(study.clone(), &mut navigator) {
                return;
            }
            study.chapters.len() - 1
        }
        StudyCommand::Next => index + 1,
        _ => index,
    };
    let Some(chapter) = study.chapters.get(index) else {
        navigator.back();
        return navigator.report_success(t!("study-finished"));
    };
    let is_edited = matches!(command, StudyCommand::Edit(_) | StudyCommand::ShowMoves);
    let exercise = chapter.playable_exercise().filter(|_| !is_edited);
    if let (Some(Exercise::PlayOut(_)), Some(refusal)) = (exercise, text::engine_refusal(&session))
    {
        return navigator.report_error(refusal);
    }
    let mode = exercise.map_or(ChapterMode::Edit, ChapterMode::Exercise);
    editor.studies.on_board = (study.key(), chapter.game.key());
    attempt.0 = exercise.map(|_| Attempt::new(chapter.clone()));
    requests.push(Request::OpenChapter(chapter.game.clone().into(), mode));
    if matches!(command, StudyCommand::NewChapter) {
        requests.push(Request::Edit(Draft::of(chapter.game.game.position()).into()));
    }
}
