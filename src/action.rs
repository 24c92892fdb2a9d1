//! What buttons, keys and the page's controls ask for, and the dialogs that stand in between.

use bevy::prelude::*;
use tablut_save::{Matchup, Settings, View};

use crate::{
    frame::{Awake, Step},
    narration::Notices,
    play::{GameInHand, Request},
    preferences::Preferences,
    view::CameraMove,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<OpenDialog>()
        .add_systems(Update, act.in_set(Step::Decide));
}

#[derive(Message, Clone, Debug)]
pub enum Action {
    /// Starts a game, asking first if one is under way.
    NewGame(Matchup),
    /// Starts a game with the players on each other's sides.
    SwapSides,
    Undo,
    Show(usize),
    /// Steps through the move list by this many plies.
    Browse(isize),
    Open(Dialog),
    /// Says yes to the open dialog.
    Accept,
    Close,
    DismissNotice,
    ChangeSettings(Settings),
    SetView(View),
    TurnBoard,
    ToggleMute,
    ResetCamera,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    NewGame(Matchup),
    Resign,
    Rules,
    Settings,
    Keys,
}

#[derive(Resource, Default, Deref)]
pub struct OpenDialog(Option<Dialog>);

fn act(
    mut actions: MessageReader<Action>,
    mut requests: MessageWriter<Request>,
    mut camera: MessageWriter<CameraMove>,
    mut dialog: ResMut<OpenDialog>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    game: Res<GameInHand>,
) {
    for action in actions.read().cloned() {
        let mut request = None;
        match action {
            Action::NewGame(matchup) if game.is_under_way() => {
                dialog.0 = Some(Dialog::NewGame(matchup))
            }
            Action::NewGame(matchup) => request = Some(Request::NewGame(matchup)),
            Action::SwapSides => {
                // Two people stay where they sit, so the board turns round between them.
                if game.matchup().computer.is_none() {
                    preferences.turns = preferences.turns.wrapping_add(2) % 4;
                }
                request = Some(Request::NewGame(game.matchup().swapped()));
            }
            Action::Undo => request = Some(Request::Undo),
            Action::Show(plies) => request = Some(Request::Show(plies)),
            Action::Browse(step) => {
                request = Some(Request::Show(game.shown().plies().saturating_add_signed(step)));
            }
            Action::Open(Dialog::Resign) if game.outcome().is_some() => {}
            Action::Open(opened) => dialog.0 = Some(opened),
            Action::Accept => {
                request = match dialog.0.take() {
                    Some(Dialog::NewGame(matchup)) => Some(Request::NewGame(matchup)),
                    Some(Dialog::Resign) => Some(Request::Resign),
                    _ => None,
                }
            }
            Action::Close => dialog.0 = None,
            Action::DismissNotice => _ = notices.pop_front(),
            Action::ChangeSettings(settings) => preferences.0 = settings,
            Action::SetView(view) => preferences.view = view,
            Action::TurnBoard => preferences.turns = preferences.turns.wrapping_add(1) % 4,
            Action::ToggleMute => preferences.muted = !preferences.muted,
            Action::ResetCamera => _ = camera.write(CameraMove::Reset),
        }
        if let Some(Request::NewGame(matchup)) = request {
            preferences.matchup = matchup;
        }
        requests.write_batch(request);
        awake.stay();
    }
}
