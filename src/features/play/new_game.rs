//! The new-game dialog.

use tafl_online::TimeControl;
use tafl_rules::Variant;

use super::choices;
use crate::shell::{prelude::*, variant_card};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ChosenClock(app.world().resource::<Preferences>().clock))
        .add_route(Route::NewGame, draw)
        .add_shortcut('n', || t!("new-game"), Callback::system(open_dialog))
        .add_systems(Update, open.after(Step::Coach).before(Step::Navigate));
}

/// The clock in the dialog. It becomes the usual one only if the game is started.
#[derive(Resource)]
struct ChosenClock(Option<TimeControl>);

/// Starts a game, and remembers its players and its variant for the next.
pub fn start(setup: GameSetup, preferences: &mut Preferences, requests: &mut Requests) {
    (preferences.matchup, preferences.variant) = (setup.matchup, setup.variant().clone());
    requests.push(Request::NewGame(GameSetup { clock: preferences.clock, ..setup }));
}

pub fn keep_house_rules(variant: &Variant, preferences: &mut Preferences) {
    if !Variant::all().contains(variant) {
        preferences.house_rules = Some(variant.clone());
    }
}

pub fn open_dialog(session: Res<Session>, mut proposals: MessageWriter<ProposeGame>) {
    proposals.write(ProposeGame(session.rematch(session.own().matchup)));
}

fn open(
    mut games: MessageReader<ProposeGame>,
    mut variants: MessageReader<ProposeVariant>,
    session: Res<Session>,
    (mut proposal, mut clock): (ResMut<Proposal>, ResMut<ChosenClock>),
    mut navigator: ResMut<Navigator>,
    mut preferences: ResMut<Preferences>,
) {
    let matchup =
        if navigator.contains(Route::NewGame) { proposal.matchup } else { session.own().matchup };
    let of_variants = variants.read().map(|it| {
        keep_house_rules(&it.0, &mut preferences);
        GameSetup::new(&it.0, matchup)
    });
    if let Some(setup) = games.read().map(|it| it.0.clone()).chain(of_variants).last() {
        proposal.0 = setup;
        if !navigator.contains(Route::NewGame) {
            clock.0 = preferences.clock;
        }
        // Rules that are pasted while an online game is being offered are for that game.
        let dialog =
            if navigator.contains(Route::NewOffer) { Route::NewOffer } else { Route::NewGame };
        navigator.close_dialogs();
        navigator.open(dialog);
    }
}

fn draw(
    mut modals: Modals,
    (session, saver): (Res<Session>, Res<Saver>),
    (mut proposal, mut clock): (ResMut<Proposal>, ResMut<ChosenClock>),
    mut preferences: ResMut<Preferences>,
    mut requests: ResMut<Requests>,
) {
    let title =
        if proposal.is_from_position() { label!("play-from-here") } else { label!("new-game") };
    let modal = Modal::new(title, 460.0).confirm(label!("cancel"), label!("new-game-start"));
    let is_accepted = modals.show(modal, |ui, navigator| {
        if session.is_under_way() {
            let warning = match session.own().is_at_stake() {
                _ if saver.has_failed() => t!("replace-warning"),
                true => t!("new-game-abandon-daily"),
                false => t!("new-game-abandon"),
            };
            widgets::prose(ui, &warning);
        }
        if !proposal.is_from_position() {
            let rect = widgets::row_of_height(ui, variant_card::HEIGHT);
            if variant_card::card(
                ui,
                rect,
                proposal.variant(),
                &label!("new-game-change-variant"),
                None,
            ) {
                navigator.open(Route::Variants);
            }
        }
        points_setting(ui, proposal.variant(), &mut preferences);
        let rows = [t!("play-as"), t!("new-game-computer-level")]
            .map(|caption| widgets::labelled_row(ui, &caption));
        proposal.matchup = choices::draw(ui, rows, proposal.matchup).unwrap_or(proposal.matchup);
        if proposal.matchup.computer.is_none() {
            clocks::setting(ui, &mut clock.0, false);
        } else {
            let (row, step) =
                (widgets::labelled_row(ui, &t!("ladder")), &mut proposal.matchup.step);
            *step = choices::draw_ladder(ui, row, *step).unwrap_or(*step);
        }
    });
    if is_accepted {
        preferences.clock = clock.0;
        start(proposal.0.clone(), &mut preferences, &mut requests);
        modals.navigator.show_game();
    }
}
