//! AccessKit. bevy_egui sends it the panels; this adds the narration, and carries its actions back.

use bevy::{a11y::ActionRequest, prelude::*};
use bevy_egui::{
    EguiContexts, EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{self, accesskit},
};

use crate::narration::Announcement;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, forward_actions.after(EguiPreUpdateSet::ProcessInput))
        .add_systems(EguiPrimaryContextPass, narrate);
}

fn forward_actions(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    input.events.extend(
        requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())),
    );
}

fn narrate(mut contexts: EguiContexts, announcement: Res<Announcement>) -> Result {
    contexts.ctx_mut()?.accesskit_node_builder(
        egui::Id::new(("narration", announcement.serial)),
        |node| {
            node.set_role(accesskit::Role::Status);
            node.set_live(accesskit::Live::Polite);
            node.set_label(announcement.text.as_str());
        },
    );
    Ok(())
}
