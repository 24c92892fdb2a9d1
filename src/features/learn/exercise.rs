//! A lesson or a puzzle on the board. A right move gets its reply; a wrong one is shown for a
//! moment, with the reason, and taken back.

use tafl_coach::{Answer, Defence, Lesson, Puzzle, Question};
use tafl_engine::winning_move;
use tafl_rules::{Move, Position, Square};

use super::task::Task;
use crate::{
    session::{REPLY_SECONDS, TAKE_BACK_SECONDS},
    shell::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentExercise>()
        .add_systems(
            Update,
            (advance, give_hint).chain().after(super::commands::run).in_set(Step::Coach),
        )
        .add_systems(Update, judge_move.in_set(Step::Sync))
        .add_systems(Update, record_help.in_set(Step::Annotate));
}

/// To find the defence against a wrong move with more moves left than this could take seconds.
const LONGEST_REFUTATION: u32 = 3;

#[derive(Resource, Default)]
pub struct CurrentExercise(pub Option<Exercise>);

pub struct Exercise {
    pub task: Task,
    /// Why the last move was wrong, until a right one is made.
    pub objection: Option<String>,
    pub right_moves: usize,
    /// This attempt has had a hint or a wrong move.
    is_helped: bool,
    phase: Phase,
    /// The plies on the board before the move that was judged last.
    asked_at: usize,
    /// The moves from here to the end, as far as they are known.
    line: Vec<Move>,
}

enum Phase {
    Asking,
    Judging(Option<SearchTask>),
    /// For so many seconds, until what comes next.
    Waiting(f32, Next),
    Done,
}

#[derive(Clone, Copy)]
enum Next {
    Reply,
    /// Shows what is wrong with a move by answering it.
    Refute(Move),
    /// Takes back the wrong move, and whatever has followed it.
    TakeBack,
}

impl Exercise {
    pub(super) fn new(task: Task) -> Self {
        let of_step = task.step().map(|step| [step.answer].into_iter().chain(step.reply).collect());
        let line =
            of_step.or(task.puzzle().map(|puzzle| puzzle.solution.clone())).unwrap_or_default();
        Self {
            task,
            objection: None,
            right_moves: 0,
            is_helped: false,
            phase: Phase::Asking,
            asked_at: 0,
            line,
        }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    /// A right move, while one is being asked for.
    pub fn answer(&self) -> Option<Move> {
        self.line.first().copied().filter(|_| matches!(self.phase, Phase::Asking))
    }

    /// The squares that a lesson points at, while it asks for a move.
    pub fn marks(&self) -> &[Square] {
        self.answer().and(self.task.step()).map_or(&[], |step| &step.marks)
    }

    fn judge(&mut self, position: &Position, engine: &mut BackgroundEngine) {
        let is_expected = position.last_ply().map(|ply| ply.mv) == self.line.first().copied();
        self.asked_at = position.plies() - 1;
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
                self.phase = Phase::Judging(Some(engine.start(question)));
            }
        }
    }

    /// Takes the line that follows a right move.
    fn accept(&mut self, line: Vec<Move>) {
        self.phase = Phase::Waiting(if line.is_empty() { 0.0 } else { REPLY_SECONDS }, Next::Reply);
        (self.objection, self.line) = (None, line);
        self.right_moves += 1;
    }

    fn refuse(&mut self, objection: String, refutation: Option<Move>) {
        self.objection = Some(objection);
        self.phase = match refutation {
            Some(mv) => Phase::Waiting(REPLY_SECONDS, Next::Refute(mv)),
            None => Phase::Waiting(TAKE_BACK_SECONDS, Next::TakeBack),
        };
    }

    fn next_requests(
        &mut self,
        next: Next,
        session: &Session,
        progress: &mut LearningProgress,
    ) -> Vec<Request> {
        let revision = session.revision();
        self.phase = Phase::Asking;
        match next {
            Next::Reply => self.reply(revision, progress),
            Next::Refute(mv) => {
                self.phase = Phase::Waiting(TAKE_BACK_SECONDS, Next::TakeBack);
                vec![Request::Reply { mv, revision }]
            }
            Next::TakeBack => vec![Request::Retract; session.present().plies() - self.asked_at],
        }
    }

    fn reply(&mut self, revision: u64, progress: &mut LearningProgress) -> Vec<Request> {
        let reply =
            (!self.line.is_empty()).then(|| Request::Reply { mv: self.line.remove(0), revision });
        if let Some(next) = self.task.next_step().filter(|next| next.start().is_none()) {
            *self = Self::new(next);
        }
        let finish = self.line.is_empty().then(|| {
            self.phase = Phase::Done;
            match self.task {
                Task::Lesson { .. } if self.task.next_step().is_some() => {}
                Task::Lesson { index, .. } => progress.finish_lesson(&Lesson::all()[index].id),
                Task::Puzzle { index, .. } => {
                    let id = &Puzzle::all()[index].id;
                    if progress.is_failed(id) && !self.is_helped {
                        progress.retried.insert(id.clone());
                    }
                    progress.solve(id);
                }
            }
            Request::MarkSolved
        });
        reply.into_iter().chain(finish).collect()
    }
}

fn advance(
    mut current: ResMut<CurrentExercise>,
    mut progress: ResMut<LearningProgress>,
    (session, time): (Res<Session>, Res<Time>),
    mut requests: ResMut<Requests>,
    mut engine: BackgroundEngine,
) {
    let Some(exercise) = &mut current.0 else { return };
    match &mut exercise.phase {
        Phase::Judging(search) => match engine.poll(search) {
            Some(Answer::Defend(Defence::Loses(line))) => exercise.accept(line),
            Some(Answer::Defend(Defence::Refutes(defence))) => {
                let position = session.present();
                exercise.refuse(
                    Puzzle::objection(position, defence),
                    winning_move(position).or(defence),
                );
            }
            _ => {}
        },
        Phase::Waiting(seconds, next) => {
            engine.redraw.request();
            *seconds -= time.delta_secs();
            if *seconds <= 0.0 {
                let next = *next;
                requests.extend(exercise.next_requests(next, &session, &mut progress));
            }
        }
        Phase::Asking | Phase::Done => {}
    }
}

fn judge_move(
    mut current: ResMut<CurrentExercise>,
    (session, navigator): (Res<Session>, Res<Navigator>),
    mut engine: BackgroundEngine,
) {
    if navigator.board_screen() != Route::Exercise {
        current.0 = None;
    }
    if let Some(exercise) = &mut current.0
        && matches!(exercise.phase, Phase::Asking)
        && session.present().to_move() != session.player()
    {
        exercise.judge(session.present(), &mut engine);
    }
}

fn give_hint(current: Res<CurrentExercise>, mut hint: ResMut<Hint>) {
    if let Some(exercise) = current.0.as_ref().filter(|_| hint.requests > 0) {
        hint.mv = exercise.answer();
    }
}

/// At once, so that leaving the puzzle does not wipe it out.
fn record_help(
    mut current: ResMut<CurrentExercise>,
    hint: Res<Hint>,
    mut progress: ResMut<LearningProgress>,
) {
    let Some(exercise) = &mut current.0 else { return };
    exercise.is_helped |= exercise.objection.is_some() || hint.requests > 0;
    if let Some(puzzle) = exercise.task.puzzle().filter(|_| exercise.is_helped) {
        progress.note_help(&puzzle.id);
    }
}
