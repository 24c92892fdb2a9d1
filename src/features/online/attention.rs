//! Makes sure that no game begins, and no turn comes, unseen.

use std::collections::BTreeSet;

use tablut_art::Sound;
use tafl_online::api::{Action, Status};

use super::{commands::OnlineCommand, connections::Connections, lists::Lists, words};
use crate::{
    platform::{PlaySound, Turns},
    shell::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (connect_own_games, show_fast_games, follow_rematch).chain().in_set(Step::Decide),
    )
    .add_systems(Update, count_turns.in_set(Step::Annotate));
}

/// A fast game needs its socket even while something else is on the board. Any other is taken from
/// the list only if it is being watched under the wrong token.
fn connect_own_games(
    mut connections: ResMut<Connections>,
    lists: Res<Lists>,
    clock: Res<WallClock>,
) {
    for (token, game) in lists.my_games() {
        if connections.get(&game.id).map_or(game.terms.is_fast(), |it| it.game().you.is_none()) {
            connections.add(game.clone(), token.to_owned(), clock.millis());
        }
    }
}

/// Each fast game is put on the board once, unless another is being played there.
fn show_fast_games(
    (mut connections, session, preferences): (ResMut<Connections>, Res<Session>, Res<Preferences>),
    (mut requests, mut sounds): (ResMut<Requests>, MessageWriter<PlaySound>),
    (mut shown, mut was_playing): (Local<BTreeSet<String>>, Local<bool>),
) {
    let with_status = |status| {
        let games = connections.clients().map(|client| client.game());
        games
            .filter(move |game| game.you.is_some() && game.terms.is_fast() && game.status == status)
    };
    let playing = Vec::from_iter(with_status(Status::Playing).map(|game| game.id.clone()));
    let offers = Vec::from_iter(
        with_status(Status::Open).filter(|it| it.terms.public).map(|it| it.id.clone()),
    );
    if std::mem::replace(&mut *was_playing, !playing.is_empty()) != *was_playing {
        requests.push(Request::SetEngineOff(*was_playing));
    }
    let on_board = session.online().map(|game| &game.id).filter(|id| playing.contains(id));
    let Some(id) = on_board.or(playing.iter().find(|id| !shown.contains(*id))) else { return };
    if shown.insert(id.clone()) {
        connections.show(id);
        chime(&preferences, &mut sounds);
        // A stranger would otherwise be left waiting at a second board.
        offers.iter().for_each(|offer| {
            connections.get_mut(offer).into_iter().for_each(|it| it.act(Action::Abort))
        });
    }
}

/// Only a rematch that begins while its game is on the board.
fn follow_rematch(
    (connections, session): (Res<Connections>, Res<Session>),
    mut commands: MessageWriter<OnlineCommand>,
    mut without_rematch: Local<Option<String>>,
) {
    let game = connections.on_board(&session).map(|client| client.game());
    let before = std::mem::replace(
        &mut *without_rematch,
        game.filter(|it| it.next.is_none()).map(|it| it.id.clone()),
    );
    let next =
        game.filter(|game| before.as_ref() == Some(&game.id)).and_then(|game| game.next.clone());
    commands.write_batch(next.map(OnlineCommand::Open));
}

fn count_turns(
    (lists, session, preferences): (Res<Lists>, Res<Session>, Res<Preferences>),
    (mut turns, mut sounds, mut announcer): (
        ResMut<Turns>,
        MessageWriter<PlaySound>,
        ResMut<Announcer>,
    ),
    mut told: Local<BTreeSet<(String, usize)>>,
) {
    let waiting =
        Vec::from_iter(lists.my_games().map(|(_, game)| game).filter(|game| game.is_your_turn()));
    turns.set_if_neq(Turns {
        count: waiting.len(),
        tokens: lists.watched_tokens(),
        gain: preferences.gain(),
    });
    let before = std::mem::replace(
        &mut *told,
        waiting.iter().map(|it| (it.id.clone(), it.moves.len())).collect(),
    );
    // The game on the board has the sound of the move.
    let new = waiting.iter().find(|game| {
        !before.contains(&(game.id.clone(), game.moves.len()))
            && session.online().is_none_or(|it| it.id != game.id)
    });
    if let Some(game) = new {
        announcer
            .say(sentences([t!("online-your-turn"), words::title(game)].map(spoken::sentence)));
        chime(&preferences, &mut sounds);
    }
}

fn chime(preferences: &Preferences, sounds: &mut MessageWriter<PlaySound>) {
    let gain = preferences.gain();
    sounds.write_batch((gain > 0.0).then_some(PlaySound { sound: Sound::Turn, gain }));
}
