//! The links to a game and to a code for another device.

use super::{commands::OnlineCommand, profile::TypedCode};
use crate::{
    platform::{self, HistoryEvent},
    shell::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Step::Decide))
        .add_systems(Update, record.in_set(Step::Annotate));
}

const GAME: &str = "online/game/";
const DEVICE: &str = "online/device/";

pub fn game_link(server: &ServerUrl, id: &str) -> String {
    platform::link_to(server.0.as_deref().unwrap_or_default(), &format!("#/{GAME}{id}"))
}

pub fn device_link(server: &ServerUrl, code: &str) -> String {
    platform::link_to(server.0.as_deref().unwrap_or_default(), &format!("#/{DEVICE}{code}"))
}

/// What follows the prefix, without whatever a message has put after the link.
fn after<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    text.split_once(prefix)?.1.split(|it: char| !it.is_ascii_alphanumeric() && it != '-').next()
}

/// For a link of either kind, or a bare code.
pub fn command_for(text: &str) -> OnlineCommand {
    match after(GAME, text) {
        Some(id) => OnlineCommand::Open(id.to_owned()),
        None => OnlineCommand::UseCode(after(DEVICE, text).unwrap_or(text).to_owned()),
    }
}

fn open(
    mut events: MessageReader<HistoryEvent>,
    (mut navigator, mut typed): (ResMut<Navigator>, ResMut<TypedCode>),
    mut commands: MessageWriter<OnlineCommand>,
) {
    for event in events.read() {
        let HistoryEvent::Open(address) = event else { continue };
        if let Some(id) = after(GAME, address) {
            if navigator.screen() != Route::OnlineGame {
                navigator.open(Route::Online);
            }
            commands.write(OnlineCommand::Open(id.to_owned()));
        } else if let Some(code) = after(DEVICE, address) {
            // A link alone must not change who the player is.
            typed.0 = code.to_owned();
            navigator.open(Route::Profile);
            navigator.open(Route::EnterCode);
        }
    }
}

fn record(session: Res<Session>, mut navigator: ResMut<Navigator>) {
    if let Some(game) = session.online() {
        navigator.activity_address = format!("{GAME}{}", game.id);
    }
}
