//! Begins a lesson or a puzzle.

use tablut_save::Matchup;
use tafl_coach::Puzzle;

use super::{
    exercise::{CurrentExercise, Exercise},
    task::{Filter, Task},
};
use crate::shell::{StartPuzzles, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LearnCommand>()
        .add_systems(Update, (forward, run).chain().in_set(Step::Coach));
}

#[derive(Message, Clone, Debug)]
pub enum LearnCommand {
    Begin(Task),
    /// By its id. This and the next three wait for the puzzles to be fetched.
    Puzzle(String),
    PuzzleOfTheDay,
    RetryFailed,
    NextPuzzle(Filter),
    /// From a step or a puzzle that is done to the next. A puzzle may also be skipped.
    Continue,
    Restart,
    /// From the end of a lesson to a whole game of the kind that it taught.
    PlayGame,
}

fn forward(mut asked: MessageReader<StartPuzzles>, mut commands: MessageWriter<LearnCommand>) {
    for &StartPuzzles(side, theme) in asked.read() {
        commands.write(LearnCommand::NextPuzzle(Filter { side, theme, ..default() }));
    }
}

pub(super) fn run(
    (mut commands, mut waiting): (MessageReader<LearnCommand>, Local<Option<LearnCommand>>),
    mut current: ResMut<CurrentExercise>,
    (session, progress, clock): (Res<Session>, Res<LearningProgress>, Res<WallClock>),
    saver: Res<Saver>,
    mut requests: ResMut<Requests>,
    mut navigator: ResMut<Navigator>,
    mut proposals: MessageWriter<ProposeGame>,
) {
    let waited = waiting.take().filter(|_| navigator.current() == Route::Puzzles);
    let Some(command) = commands.read().last().cloned().or(waited) else { return };
    let task = match (&command, &current.0) {
        (&LearnCommand::Begin(task), _) => Some(task),
        (LearnCommand::Continue, Some(it)) if it.is_done() || it.task.puzzle().is_some() => {
            it.task.next(&progress)
        }
        (LearnCommand::Restart, Some(Exercise { task: Task::Lesson { index, .. }, .. })) => {
            Some(Task::lesson(*index))
        }
        (LearnCommand::Restart, Some(it)) => Some(it.task),
        (LearnCommand::Continue | LearnCommand::Restart, _) => return,
        (LearnCommand::PlayGame, _) => {
            let setup = GameSetup::new(session.present().variant(), Matchup::default());
            return if session.is_under_way() && saver.has_failed() {
                _ = proposals.write(ProposeGame(setup))
            } else {
                requests.push(Request::NewGame(setup))
            };
        }
        // In a browser, their page fetches them.
        _ if Puzzle::all().is_empty() => {
            *waiting = Some(command);
            None
        }
        (LearnCommand::Puzzle(id), _) => {
            Puzzle::all().iter().position(|it| it.id == *id).map(|index| Task::Puzzle {
                index,
                filter: Filter::of_game(&Puzzle::all()[index].variant),
            })
        }
        (LearnCommand::PuzzleOfTheDay, _) => Task::puzzle_of(clock.get().date_naive()),
        (LearnCommand::NextPuzzle(filter), _) => filter.unsolved(0, &progress),
        (LearnCommand::RetryFailed, _) => {
            Filter { is_retry: true, ..default() }.unsolved(0, &progress)
        }
    };
    let begun = task.and_then(|task| Some((task, task.position()?)));
    // Back from a puzzle, or from its analysis, leads to the puzzles.
    let is_puzzle = |task: Task| task.puzzle().is_some();
    let is_first_puzzle =
        task.is_some_and(is_puzzle) && !current.0.as_ref().is_some_and(|it| is_puzzle(it.task));
    if is_first_puzzle && session.is_activity() {
        navigator.show_game();
    }
    if (begun.is_none() || is_first_puzzle) && navigator.current() != Route::Puzzles {
        navigator.open(Route::Puzzles);
    }
    if let Some((task, start)) = begun {
        let matchup = Matchup { computer: Some(!start.to_move()), ..default() };
        requests
            .push(Request::BeginActivity(GameSetup::at(start, matchup).begin(clock.get()).into()));
        current.0 = Some(Exercise::new(task));
    }
}
