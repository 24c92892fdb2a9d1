//! Tablut, natively and in a browser. `docs/architecture.md` is the map.
//!
//! This library exists for the game's binary and its tests. It promises no stable API.

pub mod ai;
pub mod board;
pub mod clock;
pub mod features;
pub mod frame;
pub mod navigation;
pub mod platform;
pub mod probe;
pub mod session;
pub mod shell;
pub mod storage;
pub mod ui;

use bevy::prelude::*;

pub fn run() -> AppExit {
    platform::launch(|launch| {
        let mut app = App::new();
        app.add_plugins(platform::bevy_plugins());
        add_core(&mut app, launch);
        for (_, plugin) in features::ALL {
            plugin(&mut app);
        }
        app.add_plugins((platform::plugin, probe::plugin)).run()
    })
}

/// All that the features build on. It needs no window, GPU or sound device.
pub fn add_core(app: &mut App, launch: platform::Launch) {
    app.insert_resource(launch).init_resource::<clock::WallClock>().add_plugins((
        frame::plugin,
        platform::headless_plugin,
        ui::plugin,
        navigation::plugin,
        storage::plugin,
        session::plugin,
        board::plugin,
        ai::plugin,
        shell::plugin,
    ));
    app.world_mut().remove_resource::<platform::Launch>();
}
