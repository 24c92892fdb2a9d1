//! Learning the game: lessons, puzzles, hints, review and analysis. `tafl-coach` does the judging.

mod advice;
mod analysis;
mod exercise;
mod hint;
mod progress;
mod review;
mod task;
pub mod words;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::Deserialize;

use crate::{
    frame::Step,
    narration::Announcement,
    play::{GameInHand, Request},
};
pub use analysis::{LINES, Lines};
pub use exercise::{Exercise, Exercises};
pub use hint::Hint;
pub use progress::Learnt;
pub use review::{ReviewGame, Reviewed, Reviewer};
pub use task::{Filter, Task};

pub(super) fn plugin(app: &mut App) {
    let steps = (
        leave,
        (exercise::obey, exercise::run).chain(),
        hint::run,
        (review::obey, review::run).chain(),
        analysis::open,
    );
    // These follow the game as this frame has left it.
    let follow = (exercise::follow, review::follow, hint::follow, analysis::think, advice::gather);
    app.add_message::<Learn>()
        .add_message::<ReviewGame>()
        .init_resource::<Exercises>()
        .init_resource::<Hint>()
        .init_resource::<Reviewer>()
        .init_resource::<Lines>()
        .add_systems(Update, steps.chain().in_set(Step::Study))
        .add_systems(Update, follow.chain().in_set(Step::Follow))
        .add_systems(
            Update,
            (progress::close_offer, progress::note_help, progress::save)
                .chain()
                .in_set(Step::Report),
        )
        .add_systems(Update, announce.in_set(Step::Exchange));
}

/// What the player asks for. The page's own controls ask by name.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Learn {
    #[serde(skip)]
    Begin(Task),
    /// The first that has not been finished.
    NextLesson,
    AnyPuzzle,
    DeclineOffer,
    /// From a step or a puzzle that is done to the next.
    Continue,
    Restart,
    Hint,
    /// Reviews the game on the board, or returns to its review.
    Review,
    CancelReview,
    NextSlip,
    PreviousSlip,
    /// Plays on against the computer from before the mistake that is shown.
    Retry,
    /// Takes what is on the board to the analysis board.
    Analyse,
    Leave,
}

/// All that is known of the study in hand.
#[derive(SystemParam)]
pub struct Study<'w> {
    pub exercises: Res<'w, Exercises>,
    pub hint: Res<'w, Hint>,
    pub reviewer: Res<'w, Reviewer>,
    pub lines: Res<'w, Lines>,
    pub learnt: Res<'w, Learnt>,
}

impl Study<'_> {
    /// Whether asking for a hint would show anything more.
    pub fn has_more_hints(&self, game: &GameInHand) -> bool {
        Hint::is_offered(game, &self.exercises) && !self.hint.shows_move()
    }
}

fn leave(mut wishes: MessageReader<Learn>, mut requests: MessageWriter<Request>) {
    requests.write_batch(
        wishes.read().filter(|&&wish| wish == Learn::Leave).map(|_| Request::LeaveStudy),
    );
}

/// Adds what a study has to say to whatever was said of the move.
fn announce(
    game: Res<GameInHand>,
    study: Study,
    mut announcement: ResMut<Announcement>,
    mut said: Local<String>,
) {
    let text = words::spoken(&game, &study);
    if std::mem::replace(&mut *said, text.clone()) != text && !text.is_empty() {
        let before = if announcement.is_changed() { announcement.text.as_str() } else { "" };
        let whole = format!("{before} {text}").trim_start().to_owned();
        announcement.say(whole);
    }
}
