//! Learning the game: lessons, puzzles and the pages to read. `tafl-coach` judges the moves.

mod address;
mod cards;
mod commands;
mod diagram;
#[cfg(target_arch = "wasm32")]
mod download;
mod exercise;
mod lessons;
mod pages;
mod puzzles;
mod rules;
mod screen;
mod task;

pub use commands::LearnCommand;
pub use exercise::CurrentExercise;
pub use task::{Filter, Task};

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        address::plugin,
        commands::plugin,
        exercise::plugin,
        screen::plugin,
        puzzles::plugin,
        pages::plugin,
    ))
    .add_route(Route::Lessons, lessons::draw)
    .add_shortcut('l', || t!("shortcut-learn"), Callback::open(Route::Lessons))
    .add_shortcut('h', || t!("shortcut-rules"), Callback::open(Route::Rules))
    .add_place(Place {
        order: 50,
        route: Route::Lessons,
        icon: Icon::Book,
        label: || label!("learn"),
        callback: Callback::system(open),
    })
    .add_tools(&[Route::Game], offer_lesson)
    .add_tools(&[Route::Home], cards::add)
    .add_systems(Update, close_offer.in_set(Step::Sync));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(download::plugin);
}

fn open(session: Res<Session>, current: Res<CurrentExercise>, mut navigator: ResMut<Navigator>) {
    let page = match current.0.as_ref().map(|exercise| exercise.task) {
        Some(Task::Puzzle { .. }) => Route::Puzzles,
        // The lessons are Tablut's.
        _ if session.shown().variant().id() != "tablut" => Route::Rules,
        _ => Route::Lessons,
    };
    navigator.open(page);
}

fn offer_lesson(session: Res<Session>, progress: Res<LearningProgress>, mut slots: ResMut<Slots>) {
    if !progress.offered && !session.is_begun() {
        slots.offer = Some([
            SlotButton(
                label!("learn-offer"),
                Callback::message(LearnCommand::Begin(Task::lesson(0))),
            ),
            SlotButton(
                label!("learn-offer-decline"),
                Callback::system(|mut it: ResMut<LearningProgress>| it.offered = true),
            ),
        ]);
    }
}

/// Whoever begins to play, or opens an activity, has seen the offer of the first lesson.
fn close_offer(session: Res<Session>, mut progress: ResMut<LearningProgress>) {
    if !progress.offered && (session.is_activity() || session.is_begun()) {
        progress.offered = true;
    }
}

/// The frame that the five pages share.
fn page() -> Page {
    Page::new(label!("learn"), 680.0).with_tabs([
        (Route::Lessons, label!("learn-tab-lessons")),
        (Route::Puzzles, label!("learn-tab-puzzles")),
        (Route::Rules, label!("learn-tab-rules")),
        (Route::History, label!("learn-tab-history")),
        (Route::Questions, label!("learn-tab-questions")),
    ])
}
