//! The dialog for offering a game.

use tafl_online::{SideChoice, Terms};
use tafl_rules::{Side, Variant};

use super::commands::OnlineCommand;
use crate::shell::{prelude::*, variant_card};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Draft(Terms::new(Variant::tablut(), None)))
        .add_route(Route::NewOffer, draw);
}

/// The variant is the [`Proposal`]'s.
#[derive(Resource)]
pub struct Draft(Terms);

pub fn open_dialog(
    preferences: Res<Preferences>,
    mut proposal: ResMut<Proposal>,
    mut draft: ResMut<Draft>,
    mut navigator: ResMut<Navigator>,
) {
    (proposal.0, draft.0.public) = (preferences.new_game(), false);
    navigator.open(Route::NewOffer);
}

pub fn stakes() -> [(bool, Label); 2] {
    [(false, label!("online-casual")), (true, label!("online-rated"))]
}

fn draw(
    mut modals: Modals,
    proposal: Res<Proposal>,
    mut draft: ResMut<Draft>,
    mut commands: MessageWriter<OnlineCommand>,
) {
    let terms = &mut draft.0;
    terms.variant = proposal.variant().clone();
    let yes = if terms.public { label!("offer-post") } else { label!("offer-make-link") };
    let modal = Modal::new(label!("offer-title"), 460.0).confirm(label!("cancel"), yes);
    // It hangs from the top, so that no row moves when the clock's rows appear.
    let is_accepted = modals.show(Modal { is_at_top: true, ..modal }, |ui, navigator| {
        let rect = widgets::row_of_height(ui, variant_card::HEIGHT);
        if variant_card::card(ui, rect, &terms.variant, &label!("new-game-change-variant"), None) {
            navigator.open(Route::Variants);
        }
        let sides = [
            (SideChoice::Defenders, terms::side_label(Side::Defenders)),
            (SideChoice::Random, label!("offer-by-lot")),
            (SideChoice::Attackers, terms::side_label(Side::Attackers)),
        ];
        widgets::setting(ui, label!("play-as"), &mut terms.side, &sides);
        let audiences = [(false, label!("offer-by-link")), (true, label!("offer-in-lobby"))];
        widgets::setting(ui, label!("offer-audience"), &mut terms.public, &audiences);
        let lengths = [(false, label!("offer-one-game")), (true, label!("offer-match"))];
        widgets::setting(ui, label!("offer-length"), &mut terms.is_match, &lengths);
        clocks::setting(ui, &mut terms.clock, true);
        if (Terms { rated: true, ..terms.clone() }).check().is_ok() {
            widgets::setting(ui, label!("online-stakes"), &mut terms.rated, &stakes());
        } else {
            terms.rated = false;
        }
    });
    commands.write_batch(is_accepted.then(|| OnlineCommand::Offer(terms.clone())));
}
