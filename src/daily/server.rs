//! Calls to the leaderboard's server. The game never waits for one: it looks each frame.

use std::sync::{Mutex, mpsc};

use bevy::prelude::*;
use tafl_daily::api::Problem;

use crate::platform;

/// The server's address, if the game has been given one.
#[derive(Resource, Clone, Default)]
pub struct Server(pub Option<String>);

pub struct Call {
    pub method: &'static str,
    pub url: String,
    pub token: Option<String>,
    pub body: Option<String>,
}

pub enum Answer {
    Done(String),
    /// Asking again would change nothing.
    Refused(String),
    /// It may work later.
    Failed(String),
}

pub struct Pending(Mutex<mpsc::Receiver<Result<(u16, String), String>>>);

impl Server {
    pub fn call(
        &self,
        method: &'static str,
        path: &str,
        token: Option<String>,
        body: Option<String>,
    ) -> Option<Pending> {
        let url = format!("{}/api/v1/{path}", self.0.as_ref()?.trim_end_matches('/'));
        let (sender, receiver) = mpsc::channel();
        platform::fetch(Call { method, url, token, body }, move |answer| _ = sender.send(answer));
        Some(Pending(receiver.into()))
    }
}

impl Pending {
    pub fn answer(&mut self) -> Option<Answer> {
        let (status, body) = match self.0.get_mut().ok()?.try_recv() {
            Ok(Ok(answer)) => answer,
            Ok(Err(cause)) => return Some(Answer::Failed(cause)),
            Err(mpsc::TryRecvError::Empty) => return None,
            Err(mpsc::TryRecvError::Disconnected) => {
                return Some(Answer::Failed("the call was cut off".into()));
            }
        };
        // A hotel's log-in page also answers 200, and a proxy has errors of its own.
        let is_ours = status == 204 || serde_json::from_str::<serde::de::IgnoredAny>(&body).is_ok();
        Some(match (status, serde_json::from_str::<Problem>(&body)) {
            (200..300, _) if is_ours => Answer::Done(body),
            // A day that has not begun for the server soon will.
            (400..429, Ok(problem)) if problem.code != "future-day" => {
                Answer::Refused(problem.message)
            }
            (_, Ok(problem)) => Answer::Failed(problem.message),
            _ => Answer::Failed(format!("something else answered, with status {status}")),
        })
    }
}
