//! HTTP requests. The game never waits for one: an answer wakes it, and it polls.

use std::{
    sync::{Mutex, mpsc},
    time::Duration,
};

use bevy::prelude::*;
use tablut_text::t;
use web_time::Instant;

use super::{IS_WEB, host};
use crate::frame::Redraw;

/// ehttp's own limit covers only the body, and nothing in a browser.
const TIME_LIMIT: Duration = Duration::from_secs(15);

/// The address of Tablut's server, if the game has been given one.
#[derive(Resource, Clone, Default)]
pub struct ServerUrl(pub Option<String>);

pub struct HttpTask {
    receiver: Mutex<mpsc::Receiver<ehttp::Result<ehttp::Response>>>,
    started: Instant,
}

impl HttpTask {
    pub fn start(request: ehttp::Request) -> Self {
        let (sender, receiver) = mpsc::channel();
        ehttp::fetch(request.with_timeout(Some(TIME_LIMIT)), move |response| {
            _ = sender.send(response);
            host::wake();
        });
        Self { receiver: receiver.into(), started: Instant::now() }
    }

    /// An error is its cause, for the player.
    pub fn poll(&mut self, redraw: &mut Redraw) -> Option<Result<ehttp::Response, String>> {
        redraw.request_after(TIME_LIMIT.saturating_sub(self.started.elapsed()));
        match self.receiver.get_mut().ok()?.try_recv() {
            // A browser does not say why a request failed.
            Ok(Err(_)) if IS_WEB => Some(Err(t!("page-no-connection"))),
            Ok(response) => Some(response),
            Err(_) => (self.started.elapsed() > TIME_LIMIT).then(|| Err(t!("cause-timeout"))),
        }
    }
}
