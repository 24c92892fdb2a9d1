//! Workarounds for upstream bugs.

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

pub(super) fn plugin(app: &mut App) {
    let between = drop_repeated_modifiers
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, between);
    // In a browser, bevy_egui 0.42 writes a new letter to its atlas after the frame's changes to assets have
    // been reported. The letter is then missing until the next frame, which at rest is seconds away.
    // Bevy's own text had the same bug: https://github.com/bevyengine/bevy/issues/23004
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// bevy_egui 0.42 sends `ModifiersChanged` every frame, and egui repaints after any event, so the
/// app would never sleep. No report of it is known. The cause is in
/// <https://docs.rs/crate/bevy_egui/0.42.0/source/src/input.rs>.
fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(modifiers) => {
            std::mem::replace(&mut *last, *modifiers) != *modifiers
        }
        _ => true,
    });
}
