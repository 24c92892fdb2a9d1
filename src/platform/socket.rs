//! WebSockets. As with HTTP, the game never waits: a message wakes it, and it polls.

use std::sync::{Mutex, mpsc};

use tafl_online::{Millis, SocketEvent};

use super::host;
use crate::clock::WallClock;

/// It closes when it is dropped.
pub struct SocketTask {
    socket: host::Socket,
    events: Mutex<mpsc::Receiver<(SocketEvent, Millis)>>,
}

impl SocketTask {
    pub fn open(url: String, clock: WallClock) -> Self {
        let (sender, events) = mpsc::channel();
        let socket = host::Socket::open(url, move |event| {
            _ = sender.send((event, clock.millis()));
            host::wake();
        });
        Self { socket, events: events.into() }
    }

    pub fn send(&self, text: String) {
        self.socket.send(text);
    }

    /// With the time at which it happened, since a hidden tab runs no frames.
    pub fn poll(&mut self) -> Option<(SocketEvent, Millis)> {
        self.events.get_mut().ok()?.try_recv().ok()
    }
}
