//! Tablut: the game, natively and in a browser. `docs/architecture.md` is the map.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod action;
mod animation;
mod backup;
mod board;
mod clock;
mod daily;
mod dialog;
mod frame;
mod input;
mod layout;
mod library;
mod narration;
mod opponent;
mod platform;
mod play;
mod preferences;
mod probe;
mod rivals;
mod saving;
mod sound;
mod study;
mod thinking;
mod transfer;
mod ui;
mod view;
mod words;

// The game has no public items, so its headless tests are compiled as a part of it.
#[cfg(test)]
#[path = "../tests/app/mod.rs"]
mod tests;

use bevy::{app::PluginGroupBuilder, prelude::*, render::RenderPlugin};
use platform::Launch;

fn main() -> AppExit {
    platform::launch(|launch| {
        let mut app = App::new();
        app.add_plugins(engine_plugins());
        add_game(&mut app, launch);
        app.add_plugins(platform::plugin).run()
    })
}

fn engine_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: "Tablut".into(),
        name: Some("tablut".into()),
        resolution: (1180, 800).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page decides which keys are the game's, so that reload and Tab keep working.
        prevent_default_event_handling: false,
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // A frame is then never drawn with something missing, and none has to be drawn again.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    platform::configure(plugins)
}

/// All of the game that needs no window, GPU or sound device.
fn add_game(app: &mut App, Launch { resumed, storage, fonts, server }: Launch) {
    let (now, settings) = (clock::Now::default(), &resumed.settings);
    let fresh = || play::Plan::fresh(&settings.variant, settings.matchup).begin(now.get());
    app.insert_resource(play::GameInHand::resume(resumed.game.unwrap_or_else(fresh)))
        .insert_resource(now)
        .insert_resource(preferences::Preferences(resumed.settings))
        .insert_resource(narration::Notices(resumed.notices.into()))
        .insert_resource(saving::Saver::new(storage, resumed.protected, resumed.free))
        .insert_resource(daily::Outbox::new(resumed.identity))
        .insert_resource(study::Learnt(resumed.progress))
        .insert_resource(server)
        .insert_resource(fonts)
        .init_resource::<platform::Device>()
        .add_plugins((frame::plugin, layout::plugin, ui::plugin, input::plugin, action::plugin))
        .add_plugins((play::plugin, opponent::plugin, board::plugin, animation::plugin))
        .add_plugins((view::plugin, sound::plugin, narration::plugin, saving::plugin))
        .add_plugins((library::plugin, transfer::plugin, daily::plugin, backup::plugin))
        .add_plugins((thinking::plugin, study::plugin, rivals::plugin, dialog::plugin))
        .add_plugins(platform::workarounds::plugin);
}
