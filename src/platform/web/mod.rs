mod bindings;
mod console;
mod files;
mod network;
mod page;
mod puzzles;
mod spoken_daily;
mod storage;
mod thinker;

use bevy::{app::PluginGroupBuilder, prelude::*};
use tablut_art::Sound;
use tablut_save::Resumed;

use super::{Device, Launch};
use crate::{
    daily::Server,
    frame::{Awake, Step},
    probe,
    sound::Play,
    ui::Fonts,
    view::Pipelines,
};
pub use network::fetch;
pub use storage::{Storage, Storage as Store};
pub use thinker::{StopOnDrop, Thinker};

/// Returns at once; the game starts when its records and fonts have arrived.
pub fn launch(run: fn(Launch) -> AppExit) -> AppExit {
    console::install();
    wasm_bindgen_futures::spawn_local(async move {
        let storage = Storage::open();
        let resumed = Resumed::from_store(&storage, chrono::Utc::now()).await;
        let fonts = Fonts(Fonts::PATHS.map(bindings::asset));
        run(Launch { resumed, storage, fonts, server: Server(bindings::server_url()) });
    });
    AppExit::Success
}

pub fn configure(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((files::plugin, page::plugin, puzzles::plugin, spoken_daily::plugin))
        .add_systems(First, read_device)
        .add_systems(Last, explain_exit.run_if(on_message::<AppExit>))
        .add_systems(Update, (play_sounds, reveal).in_set(Step::Exchange));
    if bindings::is_probed() {
        probe::attach(app, |snapshot| bindings::report(&snapshot));
    }
}

fn read_device(mut device: ResMut<Device>) {
    let safe_area = bindings::safe_area().try_into().unwrap_or_default();
    device.set_if_neq(Device {
        reduced_motion: bindings::prefers_reduced_motion(),
        safe_area,
        may_clear_storage: !bindings::is_persistent(),
    });
}

/// Web Audio plays on its own thread. Bevy's audio would be mixed between frames, and crackle.
fn play_sounds(mut requests: MessageReader<Play>) {
    for Play { sound, gain } in requests.read() {
        let id = *sound as u32;
        if !bindings::has_sound(id) {
            bindings::add_sound(id, &sound.samples(), Sound::SAMPLE_RATE);
        }
        bindings::play_sound(id, *gain);
    }
}

/// Lifts the loading screen once there is a whole picture under it.
fn reveal(pipelines: Res<Pipelines>, mut awake: ResMut<Awake>, mut frames_drawn: Local<u8>) {
    const ENOUGH: u8 = 3;
    if *frames_drawn < ENOUGH {
        awake.stay();
        *frames_drawn = if pipelines.are_waiting() { 0 } else { *frames_drawn + 1 };
        if *frames_drawn == ENOUGH {
            bindings::reveal();
        }
    }
}

/// Only a fault of the renderer ends the game in a page, which would go on showing its last frame.
fn explain_exit() {
    bindings::fail("This device can no longer draw the board.");
}
