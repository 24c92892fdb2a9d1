//! The panel of a lesson's step or of a puzzle, and its marks on the board.

use tafl_coach::{Lesson, Puzzle};
use tafl_rules::Variant;

use super::{
    commands::LearnCommand,
    exercise::{CurrentExercise, Exercise},
    task::Task,
};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Exercise, draw)
        .add_tools(&[Route::Exercise], fill_slots)
        .add_systems(Update, continue_by_key.in_set(Step::Input))
        .add_systems(Update, annotate.in_set(Step::Annotate));
}

fn fill_slots(current: Res<CurrentExercise>, mut slots: ResMut<Slots>) {
    slots.title = current.0.as_ref().map(|exercise| match exercise.task {
        Task::Lesson { index, .. } => t!("lessons-heading", number = index + 1),
        Task::Puzzle { index, .. } => {
            match (&Puzzle::all()[index].variant, Puzzle::number(index)) {
                (game, number) if *game == Variant::tablut() => {
                    t!("puzzle-entry", number, state = "new")
                }
                (game, number) => t!("puzzle-of-game", game = terms::variant(game), number),
            }
        }
    });
    slots.add_tool(
        10,
        Icon::Undo,
        label!("exercise-restart"),
        Callback::message(LearnCommand::Restart),
    );
}

fn continue_by_key(
    mut keys: MessageReader<ScreenKey>,
    current: Res<CurrentExercise>,
    mut commands: MessageWriter<LearnCommand>,
) {
    if keys.read().any(|key| key.is_activation())
        && current.0.as_ref().is_some_and(Exercise::is_done)
    {
        commands.write(LearnCommand::Continue);
    }
}

fn annotate(
    current: Res<CurrentExercise>,
    session: Res<Session>,
    mut annotations: ResMut<Annotations>,
) {
    let Some(exercise) = current.0.as_ref().filter(|it| it.answer().is_some()) else { return };
    (annotations.squares, annotations.endangered) =
        exercise.marks().iter().partition(|&&square| session.board().piece_at(square).is_none());
    annotations.hides_roads = exercise.task.puzzle().is_some_and(|puzzle| puzzle.win_in == 1);
}

fn draw(
    mut panel: SidePanel,
    current: Res<CurrentExercise>,
    (session, hint, progress): (Res<Session>, Res<Hint>, Res<LearningProgress>),
    mut commands: Commands,
) {
    let Some(exercise) = &current.0 else { return };
    let mut note = describe(exercise, &session);
    if let Some(objection) = &exercise.objection {
        note =
            Note { aside: note.text, ..Note::new(t!("try-again"), objection.clone(), Tone::Bad) };
    }
    let marks = Some(exercise.marks())
        .filter(|marks| !marks.is_empty())
        .map(|it| t!("exercise-marked", squares = list(it)));
    panel.announcer.say_on_appearing(sentences([Some(note.spoken()), marks]));

    let Some((mut ui, rect)) = panel.open() else { return };
    let mut rest = side_panel::for_task(rect);
    let row = cut_bottom(&mut rest, TOUCH, GAP / 2.0);
    if let Task::Lesson { index, step } = exercise.task {
        let rect = cut_bottom(&mut rest, 16.0, 2.0).translate(vec2(0.0, -3.0));
        progress_dots(
            &ui,
            rect,
            step + usize::from(exercise.is_done()),
            Lesson::all()[index].steps.len(),
        );
    }
    Note { aside: hint.text(false).unwrap_or(note.aside), ..note }.draw(&mut ui, rest);

    let onward = |label| SlotButton(label, Callback::message(LearnCommand::Continue));
    let [left, right] = halves(row);
    let (task, is_puzzle) = (exercise.task, exercise.task.puzzle().is_some());
    if !exercise.is_done() {
        hint.button(&ui, if is_puzzle { left } else { row }, &session, &mut commands);
        if is_puzzle {
            onward(label!("puzzle-skip")).draw(&ui, right, ButtonStyle::Plain, &mut commands);
        }
    } else if task.next_step().is_some() {
        onward(label!("continue")).draw(&ui, row, ButtonStyle::Primary, &mut commands);
    } else {
        let leave =
            || SlotButton(label!("lessons-play"), Callback::message(LearnCommand::PlayGame));
        let (other, next) = match task.next(&progress) {
            _ if is_puzzle => (
                SlotButton(label!("analyse"), Callback::message(StartAnalysis)),
                label!("puzzle-next"),
            ),
            Some(_) => (leave(), label!("lessons-next")),
            None => (leave(), label!("lessons-try-puzzles")),
        };
        other.draw(&ui, left, ButtonStyle::Plain, &mut commands);
        onward(next).draw(&ui, right, ButtonStyle::Primary, &mut commands);
    }
}

fn describe(exercise: &Exercise, session: &Session) -> Note {
    let (index, step) = match exercise.task {
        Task::Lesson { index, step } => (index, step),
        Task::Puzzle { index, .. } => {
            return describe_puzzle(&Puzzle::all()[index], exercise, session);
        }
    };
    let (lesson, step) = (&Lesson::all()[index], &Lesson::all()[index].steps[step]);
    let praise = step.praise.as_ref().map(ToString::to_string).unwrap_or_default();
    match (exercise.is_done(), exercise.task.next_step()) {
        (false, _) => Note {
            aside: t!("exercise-your-side", side = session.player()),
            ..Note::new(lesson.title.to_string(), step.task.to_string(), Tone::Plain)
        },
        (true, Some(_)) => Note::new(t!("lessons-step-done"), praise, Tone::Good),
        (true, None) => Note::new(t!("lessons-complete"), praise, Tone::Good),
    }
}

fn describe_puzzle(puzzle: &Puzzle, exercise: &Exercise, session: &Session) -> Note {
    if exercise.is_done() {
        let aside =
            t!("puzzle-themes", themes = list(puzzle.themes.iter().map(|theme| theme.name())));
        let ending =
            session.result().map(|result| text::ending(session, result)).unwrap_or_default();
        return Note { aside, ..Note::new(t!("puzzle-solved"), ending, Tone::Good) };
    }
    // A wrong move and its answer may be on the board, but they do not count.
    let (side, count) =
        (puzzle.to_move, (puzzle.win_in as usize).saturating_sub(exercise.right_moves));
    if exercise.right_moves > 0 {
        let text = if count > 0 { t!("puzzle-moves-left", count) } else { String::new() };
        return Note::new(t!("puzzle-right-so-far"), text, Tone::Good);
    }
    let task = t!("puzzle-task", side, count, game = puzzle.variant.id());
    let text = sentences([t!("exercise-your-side", side), task]);
    Note::new(t!("puzzle-win-in", count), text, Tone::Plain)
}

fn progress_dots(ui: &Ui, rect: Rect, done: usize, all: usize) {
    for step in 0..all {
        let centre = rect.center() + vec2(16.0 * (step as f32 - (all - 1) as f32 / 2.0), 0.0);
        if step < done {
            ui.painter().circle_filled(centre, 4.5, theme::GOLD);
        } else {
            let color = if step == done { theme::GOLD } else { theme::BORDER };
            ui.painter().circle_stroke(centre, 4.0, Stroke::new(1.3, color));
        }
    }
}
