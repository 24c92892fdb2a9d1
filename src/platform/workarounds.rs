//! Workarounds for upstream bugs.

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    let between = drop_repeated_modifiers
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, between);
    // In a browser, bevy_egui 0.42 writes a new letter to its atlas after the frame's changes to assets have
    // been reported. The letter is then missing until the next frame, which at rest is seconds away.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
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
