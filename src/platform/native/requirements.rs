//! Checks for a display and a GPU before Bevy starts, since Bevy panics without them.

use bevy::{prelude::*, render::settings::WgpuSettings, tasks::block_on};
use tablut_text::t;

/// An error says what is missing.
pub(super) fn check() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    check_x11()?;
    let backends = WgpuSettings::default().backends.unwrap_or_default();
    let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor });
    block_on(instance.request_adapter(&default())).map(drop).map_err(|_| t!("no-gpu"))
}

#[cfg(target_os = "linux")]
fn check_x11() -> Result<(), String> {
    x11rb::connect(None).map_err(|_| t!("no-display"))?;
    let libraries = [
        ("libX11.so.6", x11_dl::xlib::Xlib::open().is_ok()),
        ("libX11-xcb.so.1", x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
        ("libXcursor.so.1", x11_dl::xcursor::Xcursor::open().is_ok()),
        ("libXi.so.6", x11_dl::xinput2::XInput2::open().is_ok()),
        ("libxkbcommon-x11.so.0", xkbcommon_dl::x11::xkbcommon_x11_option().is_some()),
    ];
    let missing = libraries.into_iter().find(|&(_, is_found)| !is_found);
    missing.map_or(Ok(()), |(library, _)| Err(t!("no-library", library)))
}
