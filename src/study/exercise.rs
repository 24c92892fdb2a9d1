//! A lesson or a puzzle on the board. A right move gets its reply; a wrong one is shown for a
//! moment, with the reason, and taken back.

use bevy::prelude::*;
use tablut_save::Matchup;
use tafl_coach::{Answer, Defence, Lesson, Puzzle, Question};
use tafl_engine::winning_move;
use tafl_rules::{Move, Position};

use super::{Filter, Learn, Learnt, Task};
use crate::{
    action::Action,
    clock::Now,
    dialog::{Dialog, LearnPage},
    play::{GameInHand, Mode, Plan, Request},
    thinking::{Mind, Thought},
};

const REPLY_SECONDS: f32 = 0.7;
const TAKE_BACK_SECONDS: f32 = 1.4;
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
    pub right_moves: usize,
    phase: Phase,
    /// The moves from here to the end, as far as they are known.
    line: Vec<Move>,
}

enum Phase {
    Asking,
    Judging(Option<Thought>),
    /// For so many seconds, until what comes next.
    Waiting(f32, Next),
    Done,
}

#[derive(Clone, Copy)]
enum Next {
    Reply,
    /// Shows what is wrong with a move by answering it.
    Punish(Move),
    TakeBack {
        plies: usize,
    },
}

impl Exercise {
    fn new(task: Task) -> Self {
        let of_step = task.step().map(|step| [step.answer].into_iter().chain(step.reply).collect());
        let line =
            of_step.or(task.puzzle().map(|puzzle| puzzle.solution.clone())).unwrap_or_default();
        Self { task, objection: None, right_moves: 0, phase: Phase::Asking, line }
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
        let made = position.plies().div_ceil(2) as u32;
        let moves = self.task.puzzle().map_or(0, |puzzle| puzzle.win_in.saturating_sub(made));
        match self.task.step().map(|step| step.objection(position)) {
            Some(Some(objection)) => self.refuse(objection, winning_move(position)),
            Some(None) => self.accept(rest),
            None if is_expected => self.accept(rest),
            // Only a first move has so many left, and it is proved that no other one wins.
            None if moves > LONGEST_REFUTATION => {
                self.refuse(Puzzle::objection(position, None), winning_move(position))
            }
            None => {
                let question = Question::Defend { position: position.clone(), moves };
                self.phase = Phase::Judging(Some(mind.ask(question)));
            }
        }
    }

    /// Takes the line that follows a right move.
    fn accept(&mut self, line: Vec<Move>) {
        self.phase = Phase::Waiting(if line.is_empty() { 0.0 } else { REPLY_SECONDS }, Next::Reply);
        (self.objection, self.line) = (None, line);
        self.right_moves += 1;
    }

    fn refuse(&mut self, objection: String, punishment: Option<Move>) {
        self.objection = Some(objection);
        self.phase = match punishment {
            Some(mv) => Phase::Waiting(REPLY_SECONDS, Next::Punish(mv)),
            None => Phase::Waiting(TAKE_BACK_SECONDS, Next::TakeBack { plies: 1 }),
        };
    }

    fn go_on(&mut self, next: Next, revision: u64, learnt: &mut Learnt) -> Vec<Request> {
        self.phase = Phase::Asking;
        match next {
            Next::Reply => self.reply(revision, learnt),
            Next::Punish(mv) => {
                self.phase = Phase::Waiting(TAKE_BACK_SECONDS, Next::TakeBack { plies: 2 });
                vec![Request::Reply { mv, revision }]
            }
            Next::TakeBack { plies } => vec![Request::Undo; plies],
        }
    }

    fn reply(&mut self, revision: u64, learnt: &mut Learnt) -> Vec<Request> {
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
                Task::Puzzle { index, .. } => learnt.solve(&Puzzle::all()[index].id),
            }
            Request::Finish
        });
        reply.into_iter().chain(finish).collect()
    }
}

pub(super) fn obey(
    mut wishes: MessageReader<Learn>,
    mut exercises: ResMut<Exercises>,
    (learnt, clock): (Res<Learnt>, Res<Now>),
    mut requests: MessageWriter<Request>,
    mut actions: MessageWriter<Action>,
) {
    for &wish in wishes.read() {
        let task = match (wish, &exercises.0) {
            (Learn::Begin(task), _) => Some(task),
            (Learn::NextLesson, _) => Task::unfinished_lesson(&learnt).or(Some(Task::lesson(0))),
            (Learn::AnyPuzzle, _) => Filter::default().unsolved(0, &learnt),
            // A puzzle may be skipped.
            (Learn::Continue, Some(now)) if now.is_done() || now.task.puzzle().is_some() => {
                now.task.next(&learnt)
            }
            (Learn::Restart, Some(Exercise { task: Task::Lesson { index, .. }, .. })) => {
                Some(Task::lesson(*index))
            }
            (Learn::Restart, Some(now)) => Some(now.task),
            _ => continue,
        };
        let Some((task, start)) = task.and_then(|task| Some((task, task.start()?))) else {
            actions.write(Action::Open(Dialog::Learn(LearnPage::Puzzles(Filter::default()))));
            continue;
        };
        let matchup = Matchup { computer: Some(!start.to_move()), ..default() };
        let saved = Plan { matchup, start: start.into() }.begin(clock.get());
        requests.write(Request::Study(saved.into()));
        exercises.0 = Some(Exercise::new(task));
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
            Some(Answer::Defend(Defence::Falls(line))) => exercise.accept(line),
            Some(Answer::Defend(Defence::Holds(defence))) => {
                let position = game.present();
                exercise.refuse(
                    Puzzle::objection(position, defence),
                    winning_move(position).or(defence),
                );
            }
            _ => {}
        },
        Phase::Waiting(seconds, next) => {
            mind.awake.stay();
            *seconds -= time.delta_secs();
            if *seconds <= 0.0 {
                let next = *next;
                requests.write_batch(exercise.go_on(next, game.revision(), &mut learnt));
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
