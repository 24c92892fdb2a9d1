//! Messages by which one feature asks for another. If that feature is left out, nothing happens.

use bevy::prelude::*;
use tablut_save::{SavedGame, Study};
use tablut_session::GameSetup;
use tafl_coach::Theme;
use tafl_rules::{Side, Variant};

use crate::storage::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Proposal(app.world().resource::<Preferences>().new_game()))
        .add_message::<ProposeGame>()
        .add_message::<ProposeVariant>()
        .add_message::<StartAnalysis>()
        .add_message::<ShowStudy>()
        .add_message::<PlayStudy>()
        .add_message::<StartPuzzles>()
        .add_message::<TokenReplaced>()
        .add_message::<ReviewGame>();
}

/// The game that the open dialog would start or offer. The dialogs of variants change it.
#[derive(Resource, Deref, DerefMut)]
pub struct Proposal(pub GameSetup);

/// Opens the new-game dialog with this setup.
#[derive(Message, Clone)]
pub struct ProposeGame(pub GameSetup);

/// Opens the new-game dialog with this variant, and the players as they were.
#[derive(Message, Clone)]
pub struct ProposeVariant(pub Variant);

/// Takes what is on the board to the analysis board.
#[derive(Message, Clone)]
pub struct StartAnalysis;

#[derive(Message, Clone)]
pub struct ReviewGame(pub SavedGame);

/// Lists the chapters of a study that has been stored.
#[derive(Message, Clone)]
pub struct ShowStudy(pub Study);

/// Plays through a study that is not to be stored.
#[derive(Message, Clone)]
pub struct PlayStudy(pub Study);

/// Begins the next puzzle of a kind. `None` lets any through.
#[derive(Message, Clone, Copy)]
pub struct StartPuzzles(pub Option<Side>, pub Option<Theme>);

/// This token is no longer the device's own, though what was done under it stays with it.
#[derive(Message, Clone)]
pub struct TokenReplaced(pub String);
