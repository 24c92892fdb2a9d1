//! The dialog for choosing a variant.

use tafl_rules::Variant;

use crate::shell::{prelude::*, variant_card};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShowsAll>()
        .add_route(Route::Variants, draw)
        .add_systems(OnEnter(Route::Variants), begin);
}

/// What a newcomer is offered.
const SHORT_LIST: [&str; 4] = ["tablut", "copenhagen", "brandubh", "tawlbwrdd"];

#[derive(Resource, Default)]
struct ShowsAll(bool);

fn begin(proposal: Res<Proposal>, mut shows_all: ResMut<ShowsAll>) {
    let id = proposal.variant().id();
    shows_all.0 |= id != Variant::HOUSE && !SHORT_LIST.contains(&id);
}

fn draw(
    mut modals: Modals,
    mut proposal: ResMut<Proposal>,
    mut shows_all: ResMut<ShowsAll>,
    preferences: Res<Preferences>,
    mut redraw: ResMut<Redraw>,
) {
    let modal =
        Modal::new(label!("variants-title"), 760.0).with_footer(Footer::Close(label!("back")));
    modals.show(modal, |ui, navigator| {
        let first = SHORT_LIST.into_iter().filter_map(Variant::by_id);
        let mut groups = vec![(None, first.chain(preferences.house_rules.clone()).collect())];
        if shows_all.0 {
            let rest = Variant::all().iter().filter(|it| !SHORT_LIST.contains(&it.id())).cloned();
            let (readings, others): (Vec<_>, Vec<_>) =
                rest.partition(|it| it.name().contains(Variant::tablut().name()));
            groups.push((Some(t!("variants-of-tablut")), readings));
            groups.push((Some(t!("variants-others")), others));
        }
        for (heading, variants) in groups {
            heading.iter().for_each(|heading| widgets::heading(ui, heading));
            if let Some(index) = variant_card::grid(ui, &variants, Some(proposal.variant())) {
                proposal.0 = GameSetup::new(&variants[index], proposal.matchup);
                navigator.back();
            }
        }
        if !shows_all.0 && widgets::wide_button(ui, label!("variants-more"), ButtonStyle::Plain) {
            shows_all.0 = true;
            redraw.request();
        }
        if widgets::wide_button(ui, label!("variants-house-rules"), ButtonStyle::Plain) {
            navigator.open(Route::HouseRules);
        }
    });
}
