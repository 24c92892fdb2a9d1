//! A lesson or a puzzle on the board. A right move gets its reply; a wrong one is shown for a
//! moment, with the reason, and taken back.

use bevy::prelude::*;
use tablut_save::{Matchup, SavedGame, Solved};
use tafl_coach::{Answer, Defence, Lesson, Puzzle, Question};
use tafl_rules::{Move, Position};

use super::{Filter, Learn, Learnt, Task};
use crate::{
    action::{Action, Dialog, LearnPage},
    play::{GameInHand, Mode, Plan, Request},
    thinking::{Mind, Thought},
};

const REPLY_SECONDS: f32 = 0.7;
const TAKE_BACK_SECONDS: f32 = 1.1;
/// To find the defence against a wrong move with more moves left than this could take seconds.
const LONGEST_REFUTATION: u32 = 3;

#[derive(Resource, Default)]
pub struct Exercises(Option<Exercise>);

impl Exercises {
    pub fn get(&self) -> Option<&Exercise> {
        self.0.as_ref()
    }
}

pub struct Exercise {
    pub task: Task,
    /// Why the last move was wrong, until a right one is made.
    pub objection: Option<String>,
    phase: Phase,
    /// The moves from here to the end, as far as they are known.
    line: Vec<Move>,
    how: Solved,
}

enum Phase {
    Asking,
    Judging(Option<Thought>),
    /// For so many seconds, until the reply or the taking back.
    Waiting(f32),
    Done,
}

impl Exercise {
    fn new(task: Task) -> Self {
        let of_step = task.step().map(|step| [step.answer].into_iter().chain(step.reply).collect());
        let line =
            of_step.or(task.puzzle().map(|puzzle| puzzle.solution.clone())).unwrap_or_default();
        Self { task, objection: None, phase: Phase::Asking, line, how: Solved::Clean }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    /// A right move, while one is being asked for.
    pub fn answer(&self) -> Option<Move> {
        self.line.first().copied().filter(|_| matches!(self.phase, Phase::Asking))
    }

    fn judge(&mut self, position: &Position, mind: &mut Mind) {
        let is_expected = position.last_ply().map(|ply| ply.mv) == self.line.first().copied();
        let rest = self.line[1..].to_vec();
        if let Some(step) = self.task.step() {
            return self.rule(step.objection(position).map_or(Ok(rest), Err));
        }
        let made = position.plies().div_ceil(2) as u32;
        let moves = self.task.puzzle().map_or(0, |puzzle| puzzle.win_in.saturating_sub(made));
        if is_expected {
            self.rule(Ok(rest));
        } else if moves > LONGEST_REFUTATION {
            // Only a first move has so many left, and it is proved that no other one wins.
            self.rule(Err(Puzzle::objection(position, None)));
        } else {
            self.phase = Phase::Judging(Some(
                mind.ask(Question::Defend { position: position.clone(), moves }),
            ));
        }
    }

    /// Takes the line that follows a right move, or the reason against a wrong one.
    fn rule(&mut self, verdict: Result<Vec<Move>, String>) {
        self.objection = verdict.as_ref().err().cloned();
        self.phase = Phase::Waiting(match verdict {
            Ok(line) => {
                self.line = line;
                if self.line.is_empty() { 0.0 } else { REPLY_SECONDS }
            }
            Err(_) => {
                self.how = Solved::Helped;
                TAKE_BACK_SECONDS
            }
        });
    }

    fn go_on(&mut self, revision: u64, learnt: &mut Learnt) -> Vec<Request> {
        self.phase = Phase::Asking;
        if self.objection.is_some() {
            return vec![Request::Undo];
        }
        let reply =
            (!self.line.is_empty()).then(|| Request::Reply { mv: self.line.remove(0), revision });
        if let Some(next) = self.task.next_step().filter(|next| next.start().is_none()) {
            *self = Self::new(next);
        }
        let finish = self.line.is_empty().then(|| {
            self.phase = Phase::Done;
            match self.task {
                Task::Lesson { .. } if self.task.next_step().is_some() => {}
                Task::Lesson { index, .. } => {
                    _ = learnt.lessons.insert(Lesson::all()[index].id.clone())
                }
                Task::Puzzle { index, .. } => learnt.solve(&Puzzle::all()[index].id, self.how),
            }
            Request::Finish
        });
        reply.into_iter().chain(finish).collect()
    }
}

pub(super) fn obey(
    mut wishes: MessageReader<Learn>,
    mut exercises: ResMut<Exercises>,
    learnt: Res<Learnt>,
    mut requests: MessageWriter<Request>,
    mut actions: MessageWriter<Action>,
) {
    for &wish in wishes.read() {
        let (task, how) = match (wish, &mut exercises.0) {
            (Learn::Begin(task), _) => (Some(task), Solved::Clean),
            (Learn::NextLesson, _) => {
                (Task::unfinished_lesson(&learnt).or(Some(Task::lesson(0))), Solved::Clean)
            }
            (Learn::AnyPuzzle, _) => (Filter::default().unsolved(0, &learnt), Solved::Clean),
            // A puzzle may be skipped.
            (Learn::Continue, Some(now)) if now.is_done() || now.task.puzzle().is_some() => {
                (now.task.next(&learnt), Solved::Clean)
            }
            (Learn::Restart, Some(Exercise { task: Task::Lesson { index, .. }, .. })) => {
                (Some(Task::lesson(*index)), Solved::Clean)
            }
            (Learn::Restart, Some(now)) => (Some(now.task), now.how),
            (Learn::Hint, Some(now)) if now.answer().is_some() => {
                now.how = Solved::Helped;
                continue;
            }
            _ => continue,
        };
        let Some((task, start)) = task.and_then(|task| Some((task, task.start()?))) else {
            actions.write(Action::Open(Dialog::Learn(LearnPage::Puzzles(Filter::default()))));
            continue;
        };
        let matchup = Matchup { computer: Some(!start.to_move()), ..default() };
        let saved: SavedGame = Plan { matchup, start: start.into() }.begin();
        requests.write(Request::Study(saved.into()));
        exercises.0 = Some(Exercise { how, ..Exercise::new(task) });
    }
}

pub(super) fn run(
    mut exercises: ResMut<Exercises>,
    mut learnt: ResMut<Learnt>,
    (game, time): (Res<GameInHand>, Res<Time>),
    mut requests: MessageWriter<Request>,
    mut mind: Mind,
) {
    let Some(exercise) = &mut exercises.0 else { return };
    match &mut exercise.phase {
        Phase::Judging(thought) => match mind.poll(thought) {
            Some(Answer::Defend(Defence::Falls(line))) => exercise.rule(Ok(line)),
            Some(Answer::Defend(Defence::Holds(defence))) => {
                exercise.rule(Err(Puzzle::objection(game.present(), defence)))
            }
            _ => {}
        },
        Phase::Waiting(seconds) => {
            mind.awake.stay();
            *seconds -= time.delta_secs();
            if *seconds <= 0.0 {
                requests.write_batch(exercise.go_on(game.revision(), &mut learnt));
            }
        }
        Phase::Asking | Phase::Done => {}
    }
}

pub(super) fn follow(mut exercises: ResMut<Exercises>, game: Res<GameInHand>, mut mind: Mind) {
    if !matches!(game.mode(), Mode::Exercise { .. }) {
        exercises.0 = None;
    }
    if let Some(exercise) = &mut exercises.0
        && matches!(exercise.phase, Phase::Asking)
        && game.present().to_move() != game.player()
    {
        exercise.judge(game.present(), &mut mind);
    }
}
