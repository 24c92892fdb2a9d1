//! An open offer: its link for the host, and its terms for a visitor.

use tablut_session::GameEvent;
use tafl_online::api::{GameView, Status};

use super::{address, commands::OnlineCommand, connections::Connections, words};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Invitation, draw)
        .add_systems(Update, open_or_close.after(Step::Apply).before(Step::Navigate));
}

fn open_or_close(
    mut events: MessageReader<SessionEvent>,
    (connections, session): (Res<Connections>, Res<Session>),
    mut navigator: ResMut<Navigator>,
) {
    let has_begun = events.read().any(|event| event.0 == GameEvent::ActivityBegan);
    match connections
        .on_board(&session)
        .map(|it| it.game())
        .filter(|game| game.status == Status::Open)
    {
        // An offer in the lobby needs no link.
        Some(game) if has_begun && !(game.terms.public && game.you.is_some()) => {
            navigator.open(Route::Invitation)
        }
        None if navigator.current() == Route::Invitation => navigator.back(),
        _ => {}
    }
}

fn draw(
    mut modals: Modals,
    (connections, session): (Res<Connections>, Res<Session>),
    (server, identity): (Res<ServerUrl>, Res<PlayerIdentity>),
    mut commands: Commands,
) {
    let Some(game) = connections.on_board(&session).map(|client| client.game()) else { return };
    if game.you.is_none() {
        let modal = Modal::new(label!("invitation-title"), 400.0)
            .confirm(label!("invitation-not-now"), label!("online-accept"));
        if modals.show(modal, |ui, navigator| terms_for_visitor(ui, game, &identity, navigator)) {
            commands.write_message(OnlineCommand::Join(game.id.clone()));
        }
        return;
    }
    let link = address::game_link(&server, &game.id);
    let modal = Modal::new(label!("invitation-send"), 360.0)
        .confirm(label!("close"), label!("online-copy-link"));
    let wants_copy = modals.show(modal, |ui, _| {
        widgets::qr_code(ui, &link, 200.0, &t!("online-qr-code"));
        widgets::paragraph(ui, &link, theme::small(12.5).color(theme::TAN));
        widgets::note(ui, &t!("invitation-help"));
    });
    if wants_copy {
        commands.write_message(FileRequest::Copy(link));
    }
}

fn terms_for_visitor(
    ui: &mut Ui,
    game: &GameView,
    identity: &PlayerIdentity,
    navigator: &mut Navigator,
) {
    let (terms, name) = (&game.terms, words::title(game));
    widgets::prose(
        ui,
        &t!("invitation-from", name, game = terms::variant(&terms.variant), rated = terms.rated),
    );
    widgets::note(ui, &terms::variant_summary(&terms.variant));
    let clock =
        terms.clock.map_or_else(|| spoken::sentence(t!("online-no-clock")), clocks::explanation);
    let length = terms.is_match.then(|| t!("match-explained"));
    widgets::prose(
        ui,
        &sentences([Some(spoken::sentence(words::offered_side(game))), Some(clock), length]),
    );
    let row = widgets::captioned_row(ui, &t!("daily-appear-as", name = identity.name.to_string()));
    if widgets::button(ui, row, label!("daily-rename")) {
        navigator.open(Route::Rename);
    }
}
