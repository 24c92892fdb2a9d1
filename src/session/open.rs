//! Opens a saved game, and asks first if the one on the board would be lost.

use bevy::prelude::*;
use tablut_save::{SavedGame, Stored};
use tablut_session::Request;
use tablut_text::{label, t};

use super::{Requests, Session};
use crate::{
    frame::Step,
    navigation::{AddRoute, Modal, Modals, Navigator, Route},
    storage::Saver,
    ui::widgets,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenGame>()
        .init_resource::<Replacement>()
        .add_systems(Update, open.after(Step::Decide).before(Step::Coach))
        .add_route(Route::ConfirmReplace, confirm);
}

/// The game that was open stays in the library. An imported record opens on the analysis board.
#[derive(Message, Clone)]
pub struct OpenGame(pub SavedGame);

#[derive(Resource, Default)]
struct Replacement(Option<SavedGame>);

fn open(
    mut messages: MessageReader<OpenGame>,
    session: Res<Session>,
    mut saver: ResMut<Saver>,
    mut requests: ResMut<Requests>,
    mut navigator: ResMut<Navigator>,
    mut replacement: ResMut<Replacement>,
) {
    for OpenGame(saved) in messages.read() {
        let analysis = (saved.analysis || saved.is_for_study())
            .then(|| saved.to_analysis(saved.started, saved.seed));
        if analysis.is_some() && !saved.analysis {
            saver.save(None, saved);
        }
        let saved = analysis.as_ref().unwrap_or(saved);
        match saved.key() {
            // The library's copy of an open game may be a move behind.
            key if key == session.own().key() => navigator.show_game(),
            key if key == session.on_board().key() && !saved.analysis => navigator.show_board(),
            _ if saver.has_failed() && session.is_begun() && !saved.analysis => {
                replacement.0 = Some(saved.clone());
                navigator.open(Route::ConfirmReplace);
            }
            _ => {
                if !saved.analysis {
                    navigator.show_game();
                }
                requests.push(Request::Open(saved.clone().into()));
            }
        }
    }
}

fn confirm(
    mut modals: Modals,
    mut replacement: ResMut<Replacement>,
    mut requests: ResMut<Requests>,
) {
    let modal = Modal::new(label!("replace-title"), 340.0)
        .confirm(label!("keep-playing"), label!("replace-yes"));
    if modals.show(modal, |ui, _| widgets::prose(ui, &t!("replace-warning"))) {
        requests.extend(replacement.0.take().map(|saved| Request::Open(saved.into())));
        modals.navigator.show_game();
    }
}
