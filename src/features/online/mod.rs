//! Playing people through the server.

mod actions;
mod address;
mod attention;
mod commands;
mod connections;
mod invitation;
mod lists;
mod lobby;
mod offer;
mod pages;
mod profile;
mod ratings;
mod screen;
mod status;
mod unsent;
mod words;

pub use lists::Lists;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((commands::plugin, lists::plugin, connections::plugin, attention::plugin))
        .add_plugins((address::plugin, lobby::plugin, offer::plugin, invitation::plugin))
        .add_plugins((screen::plugin, actions::plugin, profile::plugin, unsent::plugin))
        .add_route(Route::Ratings, ratings::draw)
        .add_shortcut('o', || t!("online-shortcut"), Callback::open(Route::Online))
        .add_place(Place {
            order: 20,
            route: Route::Online,
            icon: Icon::People,
            label: || label!("online"),
            callback: Callback::open(Route::Online),
        })
        .add_tools(&[Route::Home], add_cards);
}

fn add_cards(server: Res<ServerUrl>, lists: Res<Lists>, mut slots: ResMut<Slots>) {
    if let Some((_, game)) = lists.my_games().find(|(_, game)| game.is_your_turn()) {
        slots.cards.push(Card {
            order: 1,
            title: label!("online-your-turn"),
            detail: sentences(
                [words::title(game), words::terms(&game.terms)].map(spoken::sentence),
            ),
            picture: CardPicture::Position(game.position().into()),
            callback: Callback::message(commands::OnlineCommand::Open(game.id.clone())),
        });
    }
    if server.0.is_some() {
        slots.cards.push(Card {
            order: 25,
            title: label!("online-friend"),
            detail: t!("online-friend-detail"),
            picture: CardPicture::Icon(Icon::People),
            callback: Callback::system(offer::open_dialog),
        });
    }
}
