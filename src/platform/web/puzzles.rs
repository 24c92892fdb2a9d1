//! Fetches the puzzles when the player first turns to learning.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use tafl_coach::Puzzle;

use super::bindings;
use crate::{
    action::Action,
    dialog::{Dialog, OpenDialog},
    frame::{Awake, Step},
    study::Learn,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fetch.in_set(Step::Report));
}

fn fetch(
    (dialog, mut wishes): (Res<OpenDialog>, MessageReader<Learn>),
    (mut task, mut is_awaited): (Local<Option<Task<Result<(), String>>>>, Local<bool>),
    mut actions: MessageWriter<Action>,
    mut awake: ResMut<Awake>,
) {
    let is_asked = wishes.read().any(|&wish| wish == Learn::AnyPuzzle);
    let is_browsing = dialog.is_changed() && matches!(**dialog, Some(Dialog::Learn(_)));
    if Puzzle::all().is_empty() && (is_asked || is_browsing) {
        *is_awaited |= is_asked;
        task.get_or_insert_with(|| IoTaskPool::get().spawn(download()));
    }
    let Some(running) = &mut *task else { return };
    awake.stay();
    let Some(fetched) = check_ready(running) else { return };
    *task = None;
    let is_awaited = std::mem::take(&mut *is_awaited);
    actions.write_batch(match fetched {
        Ok(()) => is_awaited.then_some(Action::Learn(Learn::AnyPuzzle)),
        Err(cause) => Some(Action::Report(format!("The puzzles cannot be fetched: {cause}."))),
    });
}

async fn download() -> Result<(), String> {
    let lines = bindings::fetch_text("puzzles/tablut.jsonl").await.map_err(bindings::cause)?;
    Puzzle::install(&lines.as_string().unwrap_or_default())
        .map_err(|_| "their file is damaged".to_owned())
}
