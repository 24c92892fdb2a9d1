//! All that differs between a native window and a browser. The two halves export the same names.

#[cfg(not(target_arch = "wasm32"))]
pub mod native;
#[cfg(target_arch = "wasm32")]
pub mod web;

mod asset_task;
mod bevy_plugins;
mod files;
mod http;
mod shaders;
mod socket;
mod window;
mod workarounds;

pub use asset_task::AssetTask;
use bevy::prelude::*;
pub use bevy_plugins::bevy_plugins;
pub use files::{FileEvent, FileRequest};
pub use host::{Storage, Store, launch, link_to, probe_output, show_language};
pub use http::{HttpTask, ServerUrl};
#[cfg(not(target_arch = "wasm32"))]
use native as host;
pub use socket::SocketTask;
use tablut_art::Sound;
use tablut_save::{Change, Resumed};
#[cfg(target_arch = "wasm32")]
use web as host;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// Within `assets/`.
pub const FONT_PATHS: [&str; 3] =
    ["fonts/Inter-Medium.ttf", "fonts/Alegreya-Regular.ttf", "fonts/Alegreya-Bold.ttf"];

/// For each of those, the letters of other languages.
pub const WIDE_FONT_PATHS: [&str; 3] = [
    "fonts/wide/Inter-Medium.ttf",
    "fonts/wide/Alegreya-Regular.ttf",
    "fonts/wide/Alegreya-Bold.ttf",
];

/// What is loaded before the app is built. Each plugin takes its part.
#[derive(Resource)]
pub struct Launch {
    pub resumed: Resumed,
    pub storage: Option<Storage>,
    /// In the order of [`FONT_PATHS`].
    pub fonts: [Vec<u8>; 3],
    pub server: Option<String>,
    pub system_language: tablut_text::Language,
}

/// How a write to the storage went. An error is its cause, for the player.
pub enum WriteResult {
    /// With the text that is now stored.
    Save(Change, Result<String, String>),
    Removal(Result<(), String>),
}

/// What the system says about the screen and its user.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Device {
    pub reduced_motion: bool,
    /// Points to keep clear at the top, right, bottom and left.
    pub safe_area: [f32; 4],
    /// The browser has not promised to keep what is stored.
    pub may_clear_storage: bool,
    /// It can hand a picture to another app.
    pub can_share: bool,
}

/// The one of the game's languages that the system prefers.
#[derive(Resource)]
pub struct SystemLanguage(pub tablut_text::Language);

/// Present until there is a whole board to show.
#[derive(Resource)]
pub struct LoadingScreen;

/// A tap on the loading screen's board, in squares to the right of its middle and above it.
#[derive(Message)]
pub struct EarlyTap(pub Vec2);

/// The next tap may be the second of a double tap, so the page's text fields must not take it.
#[derive(Resource, Default, PartialEq)]
pub struct DoubleTapGuard(pub bool);

/// Whether a reload would interrupt the player. The page offers an update only when it would not.
#[derive(Resource, Default, PartialEq)]
pub struct Busy(pub bool);

/// The address of each step of the back stack, for the browser's history. The first is empty.
#[derive(Resource, Default, PartialEq)]
pub struct Addresses(pub Vec<String>);

#[derive(Message, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HistoryEvent {
    /// By so many steps.
    Back(usize),
    Open(String),
}

/// The online games that wait for the player's move, for the title and the badge.
#[derive(Resource, Default, PartialEq)]
pub struct Turns {
    pub count: usize,
    /// Those under which a turn may come. A hidden tab asks the server under them, since it runs no frames.
    pub tokens: Vec<String>,
    /// For the sound that it then plays.
    pub gain: f32,
}

/// What was entered in the page's Move field.
#[derive(Message)]
pub struct TypedText(pub String);

#[derive(Message, Clone, Copy, Debug)]
pub struct PlaySound {
    pub sound: Sound,
    pub gain: f32,
}

/// The resources and messages through which the rest of the game talks to the platform.
pub(super) fn headless_plugin(app: &mut App) {
    let server = ServerUrl(app.world_mut().resource_mut::<Launch>().server.take());
    let language = SystemLanguage(app.world().resource::<Launch>().system_language);
    app.insert_resource(server)
        .insert_resource(language)
        .init_resource::<Device>()
        .insert_resource(LoadingScreen)
        .init_resource::<DoubleTapGuard>()
        .add_message::<EarlyTap>()
        .init_resource::<Busy>()
        .init_resource::<Turns>()
        .init_resource::<Addresses>()
        .add_message::<HistoryEvent>()
        .add_message::<FileRequest>()
        .add_message::<FileEvent>()
        .add_message::<TypedText>()
        .add_message::<PlaySound>()
        .add_plugins(workarounds::plugin);
}

/// The part that needs a real window.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((window::plugin, host::plugin));
}
