//! What a screen reader says unasked. Each announcement is a live node of its own, so a later one
//! never replaces it.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, accesskit},
};

use super::{Canvas, UiStep};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Announcer>()
        .add_systems(First, begin_frame)
        .add_systems(EguiPrimaryContextPass, add_live_nodes.in_set(UiStep::Announce));
}

/// A screen reader queues an announcement as its node appears, so few nodes need to stay.
const KEPT: usize = 12;

#[derive(Resource, Default)]
pub struct Announcer {
    /// Each with a serial number, the oldest first.
    log: VecDeque<(u64, String)>,
    shown: Vec<String>,
    shown_last_frame: Vec<String>,
}

impl Announcer {
    pub fn say(&mut self, text: String) {
        if !text.is_empty() {
            self.log.push_back((self.log.back().map_or(0, |(serial, _)| serial + 1), text));
            self.log.drain(..self.log.len().saturating_sub(KEPT));
        }
    }

    /// For text that is drawn every frame. It is said in the frame in which it appears.
    pub fn say_on_appearing(&mut self, text: String) {
        if !self.shown.contains(&text) && !self.shown_last_frame.contains(&text) {
            self.say(text.clone());
        }
        self.shown.push(text);
    }

    /// The oldest first.
    pub fn recent(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.log.iter().map(|(_, text)| text.as_str())
    }
}

fn begin_frame(mut announcer: ResMut<Announcer>) {
    announcer.shown_last_frame = std::mem::take(&mut announcer.shown);
}

fn add_live_nodes(mut canvas: Canvas, announcer: Res<Announcer>) {
    let context = canvas.context();
    for (serial, text) in &announcer.log {
        context.accesskit_node_builder(egui::Id::new(("announcement", serial)), |node| {
            node.set_role(accesskit::Role::Status);
            node.set_live(accesskit::Live::Polite);
            node.set_label(text.as_str());
        });
    }
}
