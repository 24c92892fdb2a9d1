//! An attempt to find a chapter's moves. A right move gets its reply, and a wrong one is taken back.

use tablut_save::{Chapter, Exercise};
use tablut_session::{ChapterMode, Verdict};
use tafl_coach::{Comparison, Question, Review};
use tafl_engine::{Budget, Level, score_before};
use tafl_rules::{Move, Position};

use crate::{
    session::{REPLY_SECONDS, TAKE_BACK_SECONDS},
    shell::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentAttempt>()
        .add_systems(Update, advance.after(super::commands::run).in_set(Step::Coach))
        .add_systems(Update, judge_move.in_set(Step::Sync))
        .add_systems(Update, annotate.in_set(Step::Annotate));
}

#[derive(Resource, Default)]
pub struct CurrentAttempt(pub Option<Attempt>);

pub struct Attempt {
    pub chapter: Chapter,
    /// Why the last move was wrong, until a right one is made.
    pub objection: Option<String>,
    /// The chapter's node that the right moves have reached.
    pub node: usize,
    phase: Phase,
}

enum Phase {
    Asking,
    Judging(Option<SearchTask>),
    /// Seconds until the reply, if the chapter has one.
    Right(f32, Option<Move>),
    /// Seconds until the move is taken back.
    Wrong(f32),
    Done,
}

impl Attempt {
    pub fn new(chapter: Chapter) -> Self {
        Self { chapter, objection: None, node: 0, phase: Phase::Asking }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    fn accept(&mut self, position: &Position) {
        let (saved, node) =
            (&self.chapter.game, self.chapter.game.node_after(position.played_moves()));
        let reply = node.and_then(|node| saved.tree().next_move(node));
        self.phase = Phase::Right(if reply.is_some() { REPLY_SECONDS } else { 0.0 }, reply);
        (self.objection, self.node) = (None, node.unwrap_or(self.node));
    }

    fn refuse(&mut self, comment: Option<String>) {
        self.objection = Some(comment.unwrap_or_else(|| t!("chapter-wrong")));
        self.phase = Phase::Wrong(TAKE_BACK_SECONDS);
    }
}

fn judge_move(
    mut current: ResMut<CurrentAttempt>,
    session: Res<Session>,
    mut engine: BackgroundEngine,
) {
    current.0.take_if(|_| !matches!(session.chapter(), Some(ChapterMode::Exercise(_))));
    let (Some(attempt), position) = (&mut current.0, session.present()) else { return };
    if session.chapter() != Some(ChapterMode::Exercise(Exercise::FindMove))
        || !matches!(attempt.phase, Phase::Asking)
        || position.to_move() == session.player()
    {
        return;
    }
    match Verdict::of(&attempt.chapter, position) {
        Verdict::Right => attempt.accept(position),
        Verdict::Wrong(_) if attempt.chapter.score.is_some() && position.outcome().is_none() => {
            let mut request = tafl_engine::Request::new(position.clone(), Level::Hard, 0);
            request.budget = Budget::Nodes(Review::NODES);
            attempt.phase = Phase::Judging(Some(engine.start(Question::Think(request))));
        }
        Verdict::Wrong(comment) => attempt.refuse(comment),
    }
}

fn advance(
    mut current: ResMut<CurrentAttempt>,
    (session, time): (Res<Session>, Res<Time>),
    (mut requests, mut hint): (ResMut<Requests>, ResMut<Hint>),
    mut engine: BackgroundEngine,
) {
    let Some(attempt) = &mut current.0 else { return };
    if let Phase::Right(seconds, _) | Phase::Wrong(seconds) = &mut attempt.phase {
        *seconds -= time.delta_secs();
        engine.redraw.request();
    }
    match attempt.phase {
        Phase::Asking if hint.requests > 0 => {
            hint.mv = attempt.chapter.game.tree().next_move(attempt.node)
        }
        Phase::Judging(ref mut search) => {
            let Some((reply, best)) = engine.poll_reply(search).zip(attempt.chapter.score) else {
                return;
            };
            let (before, played) = (&session.present().rewound_to(0), score_before(reply.score));
            match (Comparison { before, best, played }).judgement() {
                None => attempt.accept(session.present()),
                Some(_) => attempt.refuse(None),
            }
        }
        Phase::Right(..=0.0, reply) => {
            let tree = attempt.chapter.game.tree();
            let next = reply.and(tree.next(attempt.node));
            let goes_on = next.is_some_and(|next| tree.next(next).is_some());
            attempt.node = next.unwrap_or(attempt.node);
            attempt.phase = if goes_on { Phase::Asking } else { Phase::Done };
            requests.extend(reply.map(|mv| Request::Reply { mv, revision: session.revision() }));
            requests.extend((!goes_on).then_some(Request::MarkSolved));
        }
        Phase::Wrong(..=0.0) => {
            attempt.phase = Phase::Asking;
            requests.push(Request::Retract);
        }
        _ => {}
    }
}

fn annotate(
    current: Res<CurrentAttempt>,
    session: Res<Session>,
    mut annotations: ResMut<Annotations>,
) {
    let Some(Attempt { chapter, .. }) = &current.0 else { return };
    let node = chapter.game.node_after(session.shown().played_moves());
    // The moves of a chapter that is played out are no part of the task.
    let node = node.filter(|&node| node == 0 || chapter.exercise == Some(Exercise::FindMove));
    annotations.shapes = node.map(|node| chapter.game.shapes(node).to_vec()).unwrap_or_default();
}
