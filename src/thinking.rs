//! Questions to the engine, answered in the async compute pool. It works on one at a time.

use std::sync::atomic::AtomicBool;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use tafl_coach::{Answer, Question};
use tafl_engine::{Budget, Engine, Level, Reply, Request};
use tafl_rules::Position;

use crate::{
    frame::Awake,
    narration::Notices,
    platform::{self, StopOnDrop, Thinker},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Background>();
}

/// Few enough to search between two frames when the background is not to be had.
const FALLBACK_NODES: u64 = 30_000;

#[derive(Resource, Default)]
struct Background {
    thinker: Thinker,
    has_failed: bool,
}

/// A question that is being answered. Dropping it cancels the work.
pub struct Thought {
    pub question: Box<Question>,
    task: Task<Result<Answer, String>>,
    /// Dropping a task does not interrupt a search that is already running.
    _stop: StopOnDrop,
}

#[derive(SystemParam)]
pub struct Mind<'w> {
    background: ResMut<'w, Background>,
    notices: ResMut<'w, Notices>,
    pub awake: ResMut<'w, Awake>,
}

impl Mind<'_> {
    pub fn ask(&mut self, question: Question) -> Thought {
        self.awake.stay();
        let (search, stop) = self.background.thinker.think(question.clone());
        Thought {
            question: question.into(),
            task: AsyncComputeTaskPool::get().spawn(search),
            _stop: stop,
        }
    }

    /// Asks Hard for its best lines.
    pub fn ask_for_lines(&mut self, position: &Position, lines: usize, millis: u64) -> Thought {
        let mut request = Request::new(position.clone(), Level::Hard, 0);
        (request.budget, request.lines) = (Budget::Millis(millis), lines);
        self.ask(Question::Think(request))
    }

    /// The answer once it is there, which ends the thought.
    pub fn poll(&mut self, thought: &mut Option<Thought>) -> Option<Answer> {
        let task = &mut thought.as_mut()?.task;
        let answer = check_ready(task);
        if answer.is_some() || !platform::WAKES_FOR_ANSWERS {
            self.awake.stay();
        }
        let answer = answer?;
        let question = *thought.take()?.question;
        Some(answer.unwrap_or_else(|cause| self.answer_here(question, &cause)))
    }

    /// As [`Self::poll`], for a [`Question::Think`].
    pub fn poll_reply(&mut self, thought: &mut Option<Thought>) -> Option<Reply> {
        match self.poll(thought)? {
            Answer::Think(reply) => reply,
            Answer::Assess(_) | Answer::Defend(_) => None,
        }
    }

    fn answer_here(&mut self, mut question: Question, cause: &str) -> Answer {
        if !std::mem::replace(&mut self.background.has_failed, true) {
            self.notices.push_back(format!(
                "The computer cannot think in the background ({cause}), so it will play more weakly."
            ));
        }
        match &mut question {
            Question::Think(request) => request.budget = Budget::Nodes(FALLBACK_NODES),
            Question::Assess { nodes, .. } => *nodes = FALLBACK_NODES,
            Question::Defend { .. } => {}
        }
        question.answer(&mut Engine::new(1, 1), &AtomicBool::new(false))
    }
}
