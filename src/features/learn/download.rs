//! In a browser, fetches the puzzles when the player first turns to them.

use bevy::tasks::{IoTaskPool, Task, futures::check_ready};
use tafl_coach::Puzzle;

use crate::{platform::web::bindings, shell::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fetch.in_set(Step::Effects));
}

fn fetch(
    route: Res<State<Route>>,
    mut task: Local<Option<Task<Result<(), String>>>>,
    mut navigator: ResMut<Navigator>,
    mut redraw: ResMut<Redraw>,
) {
    if route.is_changed()
        && matches!(route.get(), Route::Lessons | Route::Puzzles)
        && Puzzle::all().is_empty()
    {
        task.get_or_insert_with(|| IoTaskPool::get().spawn(download()));
    }
    let Some(running) = &mut *task else { return };
    redraw.request();
    let Some(result) = check_ready(running) else { return };
    *task = None;
    if let Err(cause) = result {
        navigator.report_error(t!("puzzles-fetch-failed", cause));
    }
}

async fn download() -> Result<(), String> {
    let mut lines = String::new();
    for id in Puzzle::GAMES {
        let file = bindings::fetch_text(&format!("puzzles/{id}.jsonl")).await;
        lines.extend(file.map_err(bindings::cause)?.as_string());
    }
    Puzzle::install(&lines).map_err(|_| t!("puzzles-damaged"))
}
