use bevy::prelude::*;
use tablut_art::Craft;
use tablut_save::{Motion, Settings, Speed, TextSize, Theme};
use tafl_rules::{Side, Variant};

use crate::{platform::Device, play::GameInHand};

/// The player's settings, and what they come to in practice.
#[derive(Resource, Deref, DerefMut, PartialEq)]
pub struct Preferences(pub Settings);

impl Preferences {
    pub fn craft(&self) -> Craft {
        match self.theme {
            Theme::Hide => Craft::Hide,
            Theme::Birka => Craft::Glass,
        }
    }

    /// Alea Evangelii's board, whose manuscript shows the pieces on the points.
    pub fn offers_points(variant: &Variant) -> bool {
        variant.layout().size() == 19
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
    pub fn far_side(&self, game: &GameInHand) -> Option<Side> {
        let side = if self.turns % 4 < 2 { Side::Attackers } else { Side::Defenders };
        (self.face_to_face && game.matchup().computer.is_none() && !game.is_study()).then_some(side)
    }
}
