//! Learning the game: lessons, puzzles and the pages to read. `tafl-coach` judges the moves.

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

pub use exercise::{CurrentExercise, LearnCommand};
pub use task::{Filter, Task};

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((exercise::plugin, screen::plugin, puzzles::plugin, pages::plugin))
        .add_route(Route::Lessons, lessons::draw)
        .add_shortcut('l', || t!("shortcut-learn"), Callback::open(Route::Lessons))
        .add_shortcut('h', || t!("shortcut-rules"), Callback::open(Route::Rules))
        .add_tools(&[Route::Game, Route::Exercise], fill_slots)
        .add_systems(Update, close_offer.in_set(Step::Sync));
    #[cfg(target_arch = "wasm32")]
    app.add_plugins(download::plugin);
}

fn fill_slots(
    session: Res<Session>,
    current: Res<CurrentExercise>,
    progress: Res<LearningProgress>,
    mut slots: ResMut<Slots>,
) {
    let page = match current.0.as_ref().map(|exercise| exercise.task) {
        Some(Task::Puzzle { .. }) => Route::Puzzles,
        // The lessons are Tablut's.
        _ if session.shown().variant().id() != "tablut" => Route::Rules,
        _ => Route::Lessons,
    };
    slots.add_tool(60, Icon::Book, label!("learn"), Callback::open(page));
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

/// Whoever begins to play, or to study, has seen the offer of the first lesson.
fn close_offer(session: Res<Session>, mut progress: ResMut<LearningProgress>) {
    if !progress.offered && (session.is_study() || session.is_begun()) {
        progress.offered = true;
    }
}

/// The dialog that the five pages share.
#[derive(SystemParam)]
struct LearnDialog<'w, 's> {
    modals: Modals<'w, 's>,
    analyses: MessageWriter<'w, StartAnalysis>,
}

impl LearnDialog<'_, '_> {
    fn show(&mut self, body: impl FnOnce(&mut Ui)) {
        let modal = Modal::new(label!("learn"), 540.0)
            .with_footer(Footer::Extra(label!("analysis-board")))
            .with_tabs([
                (Route::Lessons, label!("learn-tab-lessons")),
                (Route::Puzzles, label!("learn-tab-puzzles")),
                (Route::Rules, label!("learn-tab-rules")),
                (Route::History, label!("learn-tab-history")),
                (Route::Questions, label!("learn-tab-questions")),
            ]);
        if self.modals.show(Modal { is_full_height: true, ..modal }, |ui, _| body(ui)) {
            self.analyses.write(StartAnalysis);
        }
    }
}
