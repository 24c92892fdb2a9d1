//! A move is stored until the server has it, so that closing the game cannot lose it.

use std::collections::BTreeSet;

use super::{connections::Connections, lists::Lists};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep.in_set(Step::Annotate));
}

/// `taken_up` has the games whose stored move, if any, a client of this run has had.
fn keep(
    (mut connections, lists, clock): (ResMut<Connections>, Res<Lists>, Res<WallClock>),
    (mut identity, mut saver): (ResMut<PlayerIdentity>, ResMut<Saver>),
    mut taken_up: Local<BTreeSet<String>>,
) {
    let mut unsent = identity.unsent_moves.clone();
    for (token, game) in lists.my_games().filter(|(_, game)| unsent.contains_key(&game.id)) {
        if connections.get(&game.id).is_none() {
            taken_up.remove(&game.id);
            connections.add(game.clone(), token.to_owned(), clock.millis());
        }
    }
    for client in connections.clients_mut().filter(|client| client.game().you.is_some()) {
        let id = client.game().id.clone();
        let (is_first_sight, stored) = (taken_up.insert(id.clone()), unsent.remove(&id));
        stored.filter(|_| is_first_sight).into_iter().for_each(|new| client.resume(new));
        unsent.extend(client.pending_move().map(|new| (id, new)));
    }
    if unsent != identity.unsent_moves {
        identity.update(&mut saver, |it| it.unsent_moves = unsent);
    }
}
