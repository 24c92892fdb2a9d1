//! Workarounds for upstream bugs.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

pub(super) fn plugin(app: &mut App) {
    let between = drop_repeated_modifiers
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, between);
}

/// bevy_egui 0.42 sends `ModifiersChanged` every frame, and egui repaints after any event, so the
/// app would never sleep.
fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(modifiers) => {
            std::mem::replace(&mut *last, *modifiers) != *modifiers
        }
        _ => true,
    });
}
