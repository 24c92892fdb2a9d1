//! The AI system: starts, polls and cancels the engine's task.

use std::{sync::atomic::AtomicBool, time::Duration};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use tafl_engine::{Budget, Engine, Reply};
use web_time::Instant;

use crate::{
    frame::{Awake, Step},
    narration::Notices,
    platform::{StopOnDrop, Thinker},
    play::{GameInHand, Request},
    preferences::Preferences,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opponent>()
        .add_systems(Update, deliver_reply.in_set(Step::Decide))
        .add_systems(Update, start_or_cancel.in_set(Step::Board));
}

/// Even an instant reply waits this long, so that a person can follow the two moves apart.
const PAUSE: Duration = Duration::from_millis(600);
/// Few enough to search between two frames when the background is not to be had.
const FALLBACK_NODES: u64 = 30_000;

#[derive(Resource, Default)]
pub struct Opponent {
    thinker: Thinker,
    thought: Option<Thought>,
}

impl Opponent {
    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    #[cfg(test)]
    pub fn budget(&self) -> Option<Budget> {
        Some(self.thought.as_ref()?.budget)
    }
}

struct Thought {
    revision: u64,
    began: Instant,
    #[cfg(test)]
    budget: Budget,
    task: Task<Result<Option<Reply>, String>>,
    /// Dropping a task does not interrupt a search that is already running.
    _stop: StopOnDrop,
}

fn question(game: &GameInHand, budget: Budget) -> tafl_engine::Request {
    if let Some(tag) = game.saved().daily {
        return tag.daily.request(game.present());
    }
    let (level, seed) = (game.matchup().level, game.saved().seed.into());
    let mut request = tafl_engine::Request::new(game.present().clone(), level, seed);
    request.budget = budget;
    request
}

fn start_or_cancel(
    game: Res<GameInHand>,
    preferences: Res<Preferences>,
    mut opponent: ResMut<Opponent>,
    mut awake: ResMut<Awake>,
) {
    let Opponent { thinker, thought } = &mut *opponent;
    thought.take_if(|thought| thought.revision != game.revision());
    if game.is_computers_turn() {
        awake.stay();
        thought.get_or_insert_with(|| {
            let budget = Budget::Millis(preferences.thinking_ms.into());
            let (search, stop) = thinker.think(question(&game, budget));
            let task = AsyncComputeTaskPool::get().spawn(search);
            Thought {
                revision: game.revision(),
                began: Instant::now(),
                #[cfg(test)]
                budget,
                task,
                _stop: stop,
            }
        });
    }
}

fn deliver_reply(
    game: Res<GameInHand>,
    mut opponent: ResMut<Opponent>,
    mut requests: MessageWriter<Request>,
    mut notices: ResMut<Notices>,
    mut warned: Local<bool>,
) {
    let ripe = opponent.thought.as_mut().filter(|thought| thought.began.elapsed() >= PAUSE);
    let Some(thought) = ripe else { return };
    let Some(answer) = check_ready(&mut thought.task) else { return };
    let revision = thought.revision;
    opponent.thought = None;

    let reply = answer.unwrap_or_else(|cause| {
        if !std::mem::replace(&mut *warned, true) {
            notices.push_back(format!(
                "The computer cannot think in the background ({cause}), so it will play more weakly."
            ));
        }
        let hurried = question(&game, Budget::Nodes(FALLBACK_NODES));
        Engine::new(1, 1).think(&hurried, &AtomicBool::new(false))
    });
    requests.write_batch(reply.map(|reply| Request::Reply { mv: reply.best, revision }));
}
