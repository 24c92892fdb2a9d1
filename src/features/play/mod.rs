//! Playing a game against the computer or a friend: its screen, and the dialogs that start and end it.

mod aim;
mod assistance;
mod choices;
mod house_rules;
mod new_game;
mod next_step;
mod resign;
mod result;
mod score;
mod screen;
mod status;
mod variants;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, assistance::plugin, resign::plugin, next_step::plugin))
        .add_plugins((new_game::plugin, variants::plugin, house_rules::plugin))
        .add_shortcut('u', || t!("undo"), Callback::system(undo))
        .add_route(Route::Score, score::draw)
        .add_tools(&[Route::Game], add_tools)
        .add_tools(&[Route::Home], add_cards);
}

fn add_tools(session: Res<Session>, hint: Res<Hint>, mut slots: ResMut<Slots>) {
    if session.can_undo() {
        slots.add_tool(10, Icon::Undo, label!("undo"), Callback::system(undo));
    }
    if session.permissions().hint && !session.is_over() {
        slots
            .add_tool(12, Icon::Lamp, label!("hint"), Callback::system(request_hint))
            .enabled(hint.has_more(&session));
    }
    if session.can_resign() && session.is_under_way() && !session.is_reviewable() {
        slots.add_tool(20, Icon::Flag, label!("resign"), Callback::system(resign::ask));
    }
    slots
        .add_tool(30, Icon::Plus, label!("new-game"), Callback::system(new_game::open_dialog))
        .caption(t!("new-game-short"));
}

fn add_cards(session: Res<Session>, mut slots: ResMut<Slots>) {
    let own = session.own();
    if session.is_under_way() {
        slots.cards.push(Card {
            order: 0,
            title: label!("home-continue"),
            detail: t!("home-continue-detail", game = text::game_name(own), move = text::move_number(own.game.position())),
            picture: CardPicture::Position(own.game.position().clone().into()),
            callback: Callback::system(|mut navigator: ResMut<Navigator>| navigator.show_game()),
        });
    }
    slots.cards.push(Card {
        order: 20,
        title: label!("new-game"),
        detail: t!("home-new-game-detail"),
        picture: CardPicture::Icon(Icon::Plus),
        callback: Callback::system(new_game::open_dialog),
    });
}

fn undo(session: Res<Session>, mut requests: ResMut<Requests>, mut announcer: ResMut<Announcer>) {
    if session.can_undo() {
        requests.push(Request::Undo);
    } else if session.is_draft_changed() {
        requests.push(Request::UndoEdit);
    } else if session.is_analysis() {
        requests.push(Request::Step(-1));
    } else {
        announcer.say(if session.on_board().is_at_stake() {
            t!("undo-not-in-daily")
        } else {
            t!("undo-nothing")
        });
    }
}
