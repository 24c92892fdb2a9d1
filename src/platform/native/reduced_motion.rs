//! Asks the desktop, once, whether its user wants less motion. winit does not say.

use std::{
    process::Command,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use bevy::prelude::*;

use crate::platform::Device;

static IS_REDUCED: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    thread::spawn(|| {
        IS_REDUCED.store(ask(), Relaxed);
        super::wake();
    });
    app.add_systems(First, |mut device: ResMut<Device>| {
        device.set_if_neq(Device { reduced_motion: IS_REDUCED.load(Relaxed), ..*device });
    });
}

/// A command, and how its output ends when motion is to be reduced.
const QUESTION: (&[&str], &str) = if cfg!(target_os = "macos") {
    (&["defaults", "read", "com.apple.universalaccess", "reduceMotion"], "1")
} else if cfg!(windows) {
    (&["reg", "query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"], "0")
} else {
    (&["gsettings", "get", "org.gnome.desktop.interface", "enable-animations"], "false")
};

fn ask() -> bool {
    let (words, reduced) = QUESTION;
    let mut command = Command::new(words[0]);
    // CREATE_NO_WINDOW, or `reg` flashes a console.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
    let output = command.args(&words[1..]).output();
    output.is_ok_and(|output| String::from_utf8_lossy(&output.stdout).trim_end().ends_with(reduced))
}
