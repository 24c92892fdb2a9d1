//! The open game as a resource. Anything that wants to change it pushes to [`Requests`], and anything
//! that follows it reads [`SessionEvent`]s. The logic is in the `tablut-session` crate.

mod analysis_sync;
mod autosave;
mod open;
mod tab_sync;

pub use analysis_sync::AnalysisEdited;
pub use autosave::LastFreeGame;
use bevy::prelude::*;
pub use open::OpenGame;
use tablut_session::{GameEvent, Kind, Refusal, Request, spoken};
use tafl_rules::Move;

use crate::{
    clock::WallClock,
    frame::{Redraw, Step},
    navigation::{Navigator, Route},
    platform::Launch,
    storage::Preferences,
    ui::Announcer,
};

/// In any exercise, how long a move stands before its reply.
pub const REPLY_SECONDS: f32 = 0.7;
/// In any exercise, how long a wrong move stands before it is taken back.
pub const TAKE_BACK_SECONDS: f32 = 1.4;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let saved = world.resource_mut::<Launch>().resumed.game.take();
    let new =
        || world.resource::<Preferences>().new_game().begin(world.resource::<WallClock>().get());
    let session = Session(tablut_session::Session::new(saved.unwrap_or_else(new)));
    app.insert_resource(session)
        .init_resource::<Requests>()
        .add_message::<SessionEvent>()
        .add_message::<MoveRefused>()
        .add_systems(Update, run_clock.before(Step::Input))
        .add_systems(Update, follow_navigation.before(Step::Decide).after(Step::Input))
        .add_systems(
            Update,
            (follow_navigation, apply_requests, announce).chain().in_set(Step::Apply),
        )
        .add_systems(Last, request_redraw.before(crate::frame::request_next_frame))
        .add_plugins((analysis_sync::plugin, autosave::plugin, open::plugin, tab_sync::plugin));
}

#[derive(Resource, Deref)]
pub struct Session(tablut_session::Session);

/// Applied in order, in [`Step::Apply`].
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(Vec<Request>);

#[derive(Message, Clone, Copy, Deref)]
pub struct SessionEvent(pub GameEvent);

#[derive(Message)]
pub struct MoveRefused(pub Move, pub Refusal);

fn run_clock(
    mut session: ResMut<Session>,
    clock: Res<WallClock>,
    mut events: MessageWriter<SessionEvent>,
) {
    if let Some(event) = session.bypass_change_detection().0.run_clock(clock.get()) {
        session.set_changed();
        events.write(SessionEvent(event));
    }
}

fn follow_navigation(navigator: Res<Navigator>, mut session: ResMut<Session>) {
    session.bypass_change_detection().0.set_board_covered(navigator.is_board_covered());
}

fn apply_requests(
    mut requests: ResMut<Requests>,
    mut session: ResMut<Session>,
    mut navigator: ResMut<Navigator>,
    clock: Res<WallClock>,
    mut events: MessageWriter<SessionEvent>,
    mut refusals: MessageWriter<MoveRefused>,
    mut redraw: ResMut<Redraw>,
) {
    // The player has gone back from an activity's screen.
    let leave = (session.is_activity() && navigator.board_screen() == Route::Game)
        .then_some(Request::LeaveActivity);
    for request in leave.into_iter().chain(requests.drain(..)) {
        let attempted = if let Request::Move(mv) = request { Some(mv) } else { None };
        match session.0.apply(request, clock.get()) {
            Ok(event) => {
                match event {
                    Some(GameEvent::Started) => navigator.show_game(),
                    Some(GameEvent::ActivityBegan) if navigator.board_screen().is_activity() => {
                        navigator.show_board()
                    }
                    _ => {}
                }
                events.write_batch(event.map(SessionEvent));
            }
            Err(refusal) => _ = refusals.write_batch(attempted.map(|mv| MoveRefused(mv, refusal))),
        }
        redraw.request();
    }
    navigator.set_activity(match session.kind() {
        Kind::Exercise | Kind::SolvedExercise if session.chapter().is_some() => {
            Some(Route::ChapterExercise)
        }
        Kind::Exercise | Kind::SolvedExercise => Some(Route::Exercise),
        Kind::Analysis => Some(Route::Analysis),
        Kind::Editor => Some(Route::Editor),
        Kind::Online | Kind::EndedOnline => Some(Route::OnlineGame),
        _ => None,
    });
}

fn announce(
    mut events: MessageReader<SessionEvent>,
    session: Res<Session>,
    mut announcer: ResMut<Announcer>,
) {
    if let Some(event) = events.read().last() {
        announcer.say(spoken::event(event.0, &session));
    }
}

fn request_redraw(requests: Res<Requests>, mut redraw: ResMut<Redraw>) {
    if !requests.is_empty() {
        redraw.request();
    }
}
