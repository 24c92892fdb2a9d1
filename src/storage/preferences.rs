use bevy::prelude::*;
use tablut_art::{Style, mat::Mat};
use tablut_save::{Motion, Settings, Speed, TextSize, Theme};
use tablut_session::GameSetup;
use tafl_rules::{Side, Variant};

use super::saver::Saver;
use crate::{
    frame::{Redraw, request_next_frame},
    platform::{Device, Launch},
};

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Launch>().resumed.settings.clone();
    app.insert_resource(Preferences(settings)).add_systems(Last, save.before(request_next_frame));
}

/// The player's settings, and what they come to in practice. A change is saved.
#[derive(Resource, Deref, DerefMut, PartialEq)]
pub struct Preferences(pub Settings);

impl Preferences {
    /// A game like the last that the player set up.
    pub fn new_game(&self) -> GameSetup {
        GameSetup { clock: self.clock, ..GameSetup::new(&self.variant, self.matchup) }
    }

    pub fn turn_board(&mut self, quarters: u8) {
        self.turns = self.turns.wrapping_add(quarters) % 4;
    }

    pub fn quarter_turns(&self, session: &tablut_session::Session) -> u8 {
        (self.turns % 4 + 2 * u8::from(session.is_flipped())) % 4
    }

    pub fn style(&self) -> Style {
        match self.theme {
            Theme::Hide => Style::Hide,
            Theme::Birka => Style::Glass,
        }
    }

    /// Alea Evangelii's board, whose manuscript shows the pieces on the points.
    pub fn offers_points(variant: &Variant) -> bool {
        Mat::offers_points(variant.layout().size())
    }

    pub fn reduced_motion(&self, device: &Device) -> bool {
        match self.motion {
            Motion::System => device.reduced_motion,
            Motion::Full => false,
            Motion::Reduced => true,
        }
    }

    pub fn animation_rate(&self) -> f32 {
        match self.speed {
            Speed::Slow => 0.55,
            Speed::Normal => 1.0,
            Speed::Fast => 2.0,
        }
    }

    /// Window points for each point of the panels.
    pub fn zoom(&self) -> f32 {
        match self.text_size {
            TextSize::Normal => 1.0,
            TextSize::Large => 1.15,
            TextSize::Largest => 1.3,
        }
    }

    /// From 0 to 1. Squaring makes equal steps of the setting sound equal.
    pub fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { (f32::from(self.volume.min(100)) / 100.0).powi(2) }
    }

    /// The side whose player sees the screen upside down. Half a turn of the board swaps them.
    pub fn far_side(&self, session: &tablut_session::Session) -> Option<Side> {
        let side = if self.quarter_turns(session) < 2 { Side::Attackers } else { Side::Defenders };
        (self.face_to_face && session.only_player().is_none() && !session.is_activity())
            .then_some(side)
    }
}

/// After the panels, so that a change is saved in the frame in which it is made.
fn save(
    preferences: Res<Preferences>,
    mut saver: ResMut<Saver>,
    mut saved: Local<Option<Settings>>,
    mut redraw: ResMut<Redraw>,
) {
    if let Some(before) = saved.replace(preferences.0.clone()).filter(|it| *it != preferences.0) {
        saver.save(Some(&before), &preferences.0);
        redraw.request();
    }
}
