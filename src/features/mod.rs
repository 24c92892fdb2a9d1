//! One folder for each feature. None imports another, and the game runs without any one of them.

pub mod analysis;
pub mod daily;
pub mod home;
pub mod learn;
pub mod library;
pub mod online;
pub mod play;
pub mod settings;
pub mod studies;

use bevy::prelude::*;

/// The name and the plugin of each.
pub const ALL: [(&str, fn(&mut App)); 9] = [
    ("home", home::plugin),
    ("play", play::plugin),
    ("online", online::plugin),
    ("daily", daily::plugin),
    ("learn", learn::plugin),
    ("analysis", analysis::plugin),
    ("library", library::plugin),
    ("studies", studies::plugin),
    ("settings", settings::plugin),
];
