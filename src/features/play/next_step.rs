//! After a run of wins or losses, the result card offers the next step of the ladder.

use tablut_save::Matchup;

use super::{new_game, result};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextStep>()
        .add_systems(Update, find.in_set(Step::Io))
        .add_tools(&[Route::Game], offer);
}

#[derive(Resource, Default)]
struct NextStep {
    step: Option<tafl_engine::Step>,
    /// The session's revision when the game ended.
    revision: Option<u64>,
    reading: ReadTask<Option<tafl_engine::Step>>,
}

fn find(
    mut next: ResMut<NextStep>,
    (session, saver): (Res<Session>, Res<Saver>),
    mut redraw: ResMut<Redraw>,
) {
    let revision = session.result().filter(|_| !session.is_activity()).map(|_| session.revision());
    if next.revision != revision {
        *next = NextStep { revision, ..default() };
        if revision.is_some() {
            let game = session.on_board().clone();
            let read = |store| async move { tablut_save::next_step(&store, &game).await };
            next.reading.start(&saver, read);
        }
    }
    // Without the library there is simply no offer.
    if let Some(Ok(step)) = next.reading.poll(&mut redraw) {
        next.step = step;
    }
}

fn offer(next: Res<NextStep>, mut slots: ResMut<Slots>) {
    if let Some(step) = next.step {
        slots.result_buttons = Some([
            SlotButton(label!("rematch"), Callback::system(result::rematch)),
            SlotButton(label!("ladder-try", level = terms::step(step)), Callback::system(accept)),
        ]);
    }
}

fn accept(
    (next, session): (Res<NextStep>, Res<Session>),
    mut preferences: ResMut<Preferences>,
    mut requests: ResMut<Requests>,
) {
    if let Some(step) = next.step {
        let setup = session.rematch(Matchup { step, ..session.matchup() });
        new_game::start(setup, &mut preferences, &mut requests);
    }
}
