//! Wakes the sleeping app from another thread, at once or after a time.

use std::{
    sync::{LazyLock, OnceLock, mpsc},
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    EVENT_LOOP.get_or_init(|| (**app.world().resource::<EventLoopProxyWrapper>()).clone());
}

pub fn wake() {
    if let Some(event_loop) = EVENT_LOOP.get() {
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    }
}

/// Replaces the alarm that was set before.
pub fn set_alarm(delay: Option<Duration>) {
    static ALARMS: LazyLock<mpsc::Sender<Option<Duration>>> = LazyLock::new(|| {
        let (sender, alarms) = mpsc::channel();
        thread::spawn(move || {
            let mut delay = None;
            loop {
                let next = alarms.recv_timeout(delay.unwrap_or(Duration::MAX));
                delay = next.inspect_err(|_| wake()).ok().flatten();
            }
        });
        sender
    });
    ALARMS.send(delay).ok();
}
