//! Takes what is on the board to the analysis board, and asks first if that counts as help.

use tablut_save::SavedGame;
use tafl_rules::Position;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Step::Coach)).add_route(Route::ConfirmAnalysis, confirm);
}

fn open(
    mut messages: MessageReader<StartAnalysis>,
    (session, clock): (Res<Session>, Res<WallClock>),
    mut navigator: ResMut<Navigator>,
    mut requests: ResMut<Requests>,
) {
    if messages.read().count() == 0 {
        return;
    }
    if session.would_analysis_be_help() {
        return navigator.open(Route::ConfirmAnalysis);
    }
    match navigator.board_screen() {
        Route::Analysis => navigator.show_board(),
        // Only the editor itself finishes a position.
        Route::Editor if navigator.is_board_covered() => navigator.show_board(),
        _ => requests.extend(analysis_requests(&session, &clock)),
    }
}

fn confirm(
    mut modals: Modals,
    session: Res<Session>,
    clock: Res<WallClock>,
    mut requests: ResMut<Requests>,
) {
    let modal = Modal::new(label!("analysis-confirm-title"), 340.0)
        .confirm(label!("analysis-confirm-no"), label!("analysis-confirm-yes"));
    if modals.show(modal, |ui, _| widgets::prose(ui, &t!("analysis-confirm-warning"))) {
        requests.extend(session.would_analysis_be_help().then_some(Request::MarkHelped));
        requests.extend(analysis_requests(&session, &clock));
        modals.navigator.close_dialogs();
    }
}

fn analysis_requests(session: &Session, clock: &WallClock) -> Vec<Request> {
    if session.draft().is_some() {
        return vec![Request::FinishEdit];
    }
    if session.permissions().analyse {
        let copy = session.on_board().to_analysis(clock.get(), rand::random());
        return vec![Request::BeginActivity(copy.into()), Request::Show(session.shown().plies())];
    }
    // A position that may not be analysed stays behind, and the board is set afresh.
    let start = Position::new(session.shown().variant().clone());
    let saved = GameSetup::at(start, session.matchup().two_players()).begin(clock.get());
    vec![Request::BeginActivity(SavedGame { analysis: true, ..saved }.into())]
}
