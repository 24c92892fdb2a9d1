//! Asks the desktop, once, whether its user wants less motion. winit does not say.

use std::process::Command;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use crate::platform::Device;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, ask).add_systems(First, receive.run_if(resource_exists::<Answer>));
}

/// A command, and how its output ends when motion is to be reduced.
const QUESTION: (&[&str], &str) = if cfg!(target_os = "macos") {
    (&["defaults", "read", "com.apple.universalaccess", "reduceMotion"], "1")
} else if cfg!(windows) {
    (&["reg", "query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"], "0")
} else {
    (&["gsettings", "get", "org.gnome.desktop.interface", "enable-animations"], "false")
};

#[derive(Resource)]
struct Answer(Task<bool>);

fn ask(mut commands: Commands) {
    commands.insert_resource(Answer(IoTaskPool::get().spawn(async {
        let (words, reduced) = QUESTION;
        let output = Command::new(words[0]).args(&words[1..]).output();
        output.is_ok_and(|output| {
            String::from_utf8_lossy(&output.stdout).trim_end().ends_with(reduced)
        })
    })));
}

fn receive(mut commands: Commands, mut answer: ResMut<Answer>, mut device: ResMut<Device>) {
    if let Some(reduced) = check_ready(&mut answer.0) {
        device.reduced_motion = reduced;
        commands.remove_resource::<Answer>();
    }
}
