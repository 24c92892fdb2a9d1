//! Gives each step of the back stack an entry in the browser's history.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Navigator, Route};
use crate::{
    frame::{Redraw, Step},
    platform::{Addresses, HistoryEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_browser.in_set(Step::Input))
        .add_systems(Update, update_addresses.in_set(Step::Io));
}

/// The feature of an activity reads its own addresses.
fn follow_browser(
    mut events: MessageReader<HistoryEvent>,
    mut navigator: ResMut<Navigator>,
    mut addresses: ResMut<Addresses>,
    mut redraw: ResMut<Redraw>,
) {
    for event in events.read() {
        match event {
            HistoryEvent::Back(steps) => (0..*steps).for_each(|_| navigator.back()),
            HistoryEvent::Open(address) => {
                let page = Route::VARIANTS.iter().find(|route| route.address() == Some(address));
                page.into_iter().for_each(|&page| navigator.open(page));
            }
        }
        // The browser may now show an address that leads nowhere.
        addresses.set_changed();
        redraw.request();
    }
}

fn update_addresses(navigator: Res<Navigator>, mut addresses: ResMut<Addresses>) {
    let each = navigator.stack().iter().scan("", |last, route| {
        *last = if route.is_activity() {
            &navigator.activity_address
        } else {
            route.address().unwrap_or(last)
        };
        Some(*last)
    });
    if !each.clone().eq(&addresses.0) {
        addresses.0 = each.map(str::to_owned).collect();
    }
}
