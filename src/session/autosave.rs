//! Saves the session whenever it changes.

use bevy::prelude::*;
use tablut_save::{CurrentGame, Stored};

use super::Session;
use crate::{frame::Step, platform::Launch, storage::Saver};

pub(super) fn plugin(app: &mut App) {
    let key = app.world_mut().resource_mut::<Launch>().resumed.free.take();
    app.insert_resource(LastFreeGame(key)).add_systems(Update, save.in_set(Step::Effects));
}

/// The key of the last open game that was neither a Daily nor practice for one.
#[derive(Resource)]
pub struct LastFreeGame(pub Option<String>);

/// The next start resumes the player's own game, even if an activity has the board now.
fn save(
    session: Res<Session>,
    mut saver: ResMut<Saver>,
    mut last_free: ResMut<LastFreeGame>,
    mut written: Local<Option<(u64, bool)>>,
    mut own_seed: Local<Option<u32>>,
) {
    let own = session.own();
    let (key, is_free) = (|| session.is_begun().then(|| own.key()), own.daily.is_none());
    if session.is_changed() && is_free {
        last_free.0 = key();
    }
    let (revision, was_activity) =
        written.replace((session.revision(), session.is_activity())).unwrap_or_default();
    let is_replaced = own_seed.replace(own.seed).is_some_and(|seed| seed != own.seed);
    if !is_replaced && (revision == session.revision() || was_activity && session.is_activity()) {
        return;
    }
    // The game goes first, so that the record that names it never names a missing one.
    if session.is_begun() {
        saver.save(None, own);
    }
    saver.save(None, &CurrentGame { game: key(), free: last_free.0.clone().filter(|_| !is_free) });
}
