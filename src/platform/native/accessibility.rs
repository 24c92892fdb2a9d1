//! AccessKit. bevy_egui sends it the panels; this carries its actions back.

use std::{thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    winit::accessibility::WinitActionRequestHandlers,
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, forward_actions.after(EguiPreUpdateSet::ProcessInput))
        .add_systems(Update, wake_for_actions);
}

const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Bevy queues a screen reader's actions without waking the app, so a thread watches that queue
/// from when a screen reader first shows up. No report of it is known. The cause is in
/// <https://docs.rs/crate/bevy_winit/0.19.1/source/src/accessibility.rs>.
fn wake_for_actions(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    mut watching: Local<bool>,
) {
    let Some(queue) = handlers.values().next().filter(|_| requested.get() && !*watching).cloned()
    else {
        return;
    };
    *watching = true;
    thread::spawn(move || {
        let mut was_waiting = false;
        loop {
            thread::sleep(POLL_INTERVAL);
            let waiting = queue.lock().is_ok_and(|actions| !actions.is_empty());
            // One frame collects an action, and the next hands it to the panels.
            if std::mem::replace(&mut was_waiting, waiting) || waiting {
                super::wake();
            }
        }
    });
}

fn forward_actions(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    input.events.extend(
        requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())),
    );
}
