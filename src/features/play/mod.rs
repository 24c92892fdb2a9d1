//! Playing a game against the computer or a friend: its screen, and the dialogs that start and end it.

mod assistance;
mod choices;
mod house_rules;
mod new_game;
mod resign;
mod result;
mod screen;
mod seats;
mod status;
mod variants;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, seats::plugin, assistance::plugin, resign::plugin))
        .add_plugins((new_game::plugin, variants::plugin, house_rules::plugin))
        .add_shortcut('u', || t!("undo"), Callback::system(undo))
        .add_tools(&[Route::Game], add_tools);
}

fn add_tools(session: Res<Session>, mut slots: ResMut<Slots>) {
    slots
        .add_tool(10, Icon::Undo, label!("undo"), Callback::system(undo))
        .enabled(session.can_undo());
    // The review takes its place.
    if !session.is_reviewable() {
        slots
            .add_tool(20, Icon::Flag, label!("resign"), Callback::system(resign::ask))
            .enabled(session.can_resign());
    }
    slots
        .add_tool(30, Icon::Plus, label!("new-game"), Callback::system(new_game::open_dialog))
        .caption(t!("new-game-short"));
}

fn undo(session: Res<Session>, mut requests: ResMut<Requests>, mut announcer: ResMut<Announcer>) {
    let permissions = session.permissions();
    if session.can_undo() {
        requests.push(Request::Undo);
    } else if permissions.branch {
        requests.push(Request::Step(-1));
    } else {
        announcer.say(if permissions.undo || session.is_study() {
            t!("undo-nothing")
        } else {
            t!("undo-not-in-daily")
        });
    }
}
