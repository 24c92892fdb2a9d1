//! The dialogs for resigning, for offers and for phrases.

use tafl_online::api::{Action, Phrase};

use super::{address, connections::Connections, words};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Act>()
        .add_route(Route::GameActions, draw)
        .add_route(Route::ConfirmOnlineResign, confirm_resign)
        .add_shortcut('r', || t!("resign"), Callback::system(ask_to_resign))
        .add_systems(Update, act.in_set(Step::Decide));
}

/// For the game on the board. It closes any dialog.
#[derive(Message, Clone)]
pub struct Act(pub Action);

fn act(
    mut acts: MessageReader<Act>,
    (mut connections, session): (ResMut<Connections>, Res<Session>),
    mut navigator: ResMut<Navigator>,
) {
    for &Act(action) in acts.read() {
        connections.act(&session, action);
        navigator.close_dialogs();
    }
    // The game has ended in some other way meanwhile.
    if navigator.current() == Route::ConfirmOnlineResign && session.is_over() {
        navigator.back();
    }
}

fn ask_to_resign(
    (connections, session, clock): (Res<Connections>, Res<Session>, Res<WallClock>),
    mut navigator: ResMut<Navigator>,
) {
    if connections.on_board(&session).is_some_and(|it| it.may(Action::Resign, clock.millis())) {
        navigator.open(Route::ConfirmOnlineResign);
    }
}

fn confirm_resign(mut modals: Modals, mut commands: Commands) {
    let modal = Modal::new(label!("resign-title"), 340.0)
        .confirm_danger(label!("keep-playing"), label!("resign-yes"));
    if modals.show(modal, |ui, _| widgets::prose(ui, &t!("resign-warning-two-players"))) {
        Callback::message(Act(Action::Resign)).run(&mut commands);
    }
}

fn draw(
    mut modals: Modals,
    (connections, session): (Res<Connections>, Res<Session>),
    (server, clock): (Res<ServerUrl>, Res<WallClock>),
    mut commands: Commands,
) {
    let Some(client) = connections.on_board(&session) else { return };
    let (game, mut chosen) = (client.game(), None);
    let modal = Modal::new(label!("online-more-title"), 380.0)
        .with_footer(Footer::Extra(label!("online-copy-link")));
    let wants_link = modals.show(modal, |ui, _| {
        let mut button = |ui: &Ui, rect, label, action, enabled| {
            if widgets::styled_button(ui, rect, label, ButtonStyle::Plain, enabled) {
                chosen = Some(action);
            }
        };
        if game.offer.is_some_and(|offer| Some(offer.by) == game.you) {
            let row = widgets::row(ui);
            button(ui, row, label!("online-withdraw-offer"), Action::Decline, true);
        } else if game.you.is_some() && !game.is_over() {
            let offers = [
                (label!("online-offer-draw"), Action::OfferDraw),
                (label!("online-offer-takeback"), Action::OfferTakeback),
            ];
            for (rect, (label, action)) in halves(widgets::row(ui)).into_iter().zip(offers) {
                button(ui, rect, label, action, client.may(action, clock.millis()));
            }
        }
        if game.you.is_some() {
            widgets::note(ui, &t!("online-say"));
            for row in Phrase::ALL.chunks(3) {
                for (rect, &phrase) in columns(widgets::row(ui), 3, GAP).zip(row) {
                    button(ui, rect, words::phrase(phrase), Action::Say(phrase), true);
                }
            }
        }
        widgets::note(
            ui,
            &sentences([spoken::sentence(words::terms(&game.terms)), t!("online-link-help")]),
        );
    });
    chosen.into_iter().for_each(|action| Callback::message(Act(action)).run(&mut commands));
    if wants_link {
        commands.write_message(FileRequest::Copy(address::game_link(&server, &game.id)));
    }
}
