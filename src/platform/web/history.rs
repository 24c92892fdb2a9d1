//! The browser's history, through `web/history.js`.

use bevy::prelude::*;

use super::bindings;
use crate::platform::{Addresses, HistoryEvent};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, receive).add_systems(Last, send.run_if(resource_changed::<Addresses>));
}

fn receive(mut events: MessageWriter<HistoryEvent>) -> Result {
    if let Some(json) = bindings::next_history_event() {
        events.write(serde_json::from_str(&json)?);
    }
    Ok(())
}

fn send(addresses: Res<Addresses>) {
    bindings::show_addresses(addresses.0.clone());
}
