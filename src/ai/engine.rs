//! Questions to the engine, answered in the async compute pool. It works on one at a time.

use std::sync::atomic::AtomicBool;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use tablut_text::t;
use tafl_coach::{Answer, Question};
use tafl_engine::{Budget, Engine, Level, Reply, Request};
use tafl_rules::Position;

use super::worker::{StopOnDrop, Worker};
use crate::{frame::Redraw, platform::IS_WEB, ui::Notices};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Background>();
}

/// Few enough to search between two frames when the background is not to be had.
const FALLBACK_NODES: u64 = 30_000;

#[derive(Resource, Default)]
struct Background {
    worker: Worker,
    has_failed: bool,
}

/// A question that is being answered. Dropping it cancels the work.
pub struct SearchTask {
    pub question: Box<Question>,
    task: Task<Result<Answer, String>>,
    /// Dropping a task does not interrupt a search that is already running.
    _stop: StopOnDrop,
}

#[derive(SystemParam)]
pub struct BackgroundEngine<'w> {
    background: ResMut<'w, Background>,
    notices: ResMut<'w, Notices>,
    pub redraw: ResMut<'w, Redraw>,
}

impl BackgroundEngine<'_> {
    pub fn start(&mut self, question: Question) -> SearchTask {
        self.redraw.request();
        let (future, stop) = self.background.worker.search(question.clone());
        SearchTask {
            question: question.into(),
            task: AsyncComputeTaskPool::get().spawn(future),
            _stop: stop,
        }
    }

    /// Asks Hard for its best lines.
    pub fn start_lines(&mut self, position: &Position, lines: usize, millis: u64) -> SearchTask {
        let mut request = Request::new(position.clone(), Level::Hard, 0);
        (request.budget, request.lines) = (Budget::Millis(millis), lines);
        self.start(Question::Think(request))
    }

    /// The answer once it is there, which clears the task.
    pub fn poll(&mut self, search: &mut Option<SearchTask>) -> Option<Answer> {
        let task = &mut search.as_mut()?.task;
        let answer = check_ready(task);
        // A page wakes the game when its worker answers.
        if answer.is_some() || !IS_WEB {
            self.redraw.request();
        }
        let answer = answer?;
        let question = *search.take()?.question;
        Some(answer.unwrap_or_else(|cause| self.answer_here(question, &cause)))
    }

    /// As [`Self::poll`], for a [`Question::Think`].
    pub fn poll_reply(&mut self, search: &mut Option<SearchTask>) -> Option<Reply> {
        match self.poll(search)? {
            Answer::Think(reply) => reply,
            Answer::Assess(_) | Answer::Defend(_) => None,
        }
    }

    fn answer_here(&mut self, mut question: Question, cause: &str) -> Answer {
        if !std::mem::replace(&mut self.background.has_failed, true) {
            self.notices.push_back(t!("engine-in-foreground", cause));
        }
        match &mut question {
            Question::Think(request) => request.budget = Budget::Nodes(FALLBACK_NODES),
            Question::Assess { nodes, .. } => *nodes = FALLBACK_NODES,
            Question::Defend { .. } => {}
        }
        question.answer(&mut Engine::new(1, 1), &AtomicBool::new(false))
    }
}
