use tafl_rules::Side;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Resign, draw).add_shortcut('r', || t!("resign"), Callback::system(ask));
}

pub fn ask(session: Res<Session>, mut navigator: ResMut<Navigator>) {
    if session.can_resign() {
        navigator.open(Route::Resign);
    }
}

fn draw(mut modals: Modals, session: Res<Session>, mut requests: ResMut<Requests>) {
    let mut resigner = None;
    if let Some(player) = session.only_player() {
        let modal = Modal::new(label!("resign-title"), 340.0)
            .confirm_danger(label!("keep-playing"), label!("resign-yes"));
        let warning = if session.own().is_at_stake() {
            t!("resign-warning-daily")
        } else {
            t!("resign-warning")
        };
        resigner = modals.show(modal, |ui, _| widgets::prose(ui, &warning)).then_some(player);
    } else {
        let modal = Modal::new(label!("resign-who"), 340.0)
            .with_footer(Footer::Cancel(label!("keep-playing")));
        modals.show(modal, |ui, _| {
            widgets::prose(ui, &t!("resign-warning-two-players"));
            for side in [Side::Defenders, Side::Attackers] {
                if widgets::wide_button(
                    ui,
                    label!("resign-as", side).item(side),
                    ButtonStyle::Danger,
                ) {
                    resigner = Some(side);
                }
            }
        });
    }
    if let Some(side) = resigner {
        requests.push(Request::Resign(side));
        modals.navigator.close_dialogs();
    }
}
