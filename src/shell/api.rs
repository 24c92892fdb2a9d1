//! Calls to the server's API.

use ehttp::Method;
use tafl_daily::api::Problem;

use super::prelude::*;
use crate::platform::HttpTask;

pub struct ApiCall(HttpTask);

pub enum ApiResponse {
    Done(String),
    /// Asking again would change nothing.
    Refused(String),
    /// It may work later.
    Failed(String),
}

impl ApiCall {
    /// `None` if there is no server.
    pub fn start(
        server: &ServerUrl,
        method: Method,
        path: &str,
        token: Option<&str>,
        json: Option<String>,
    ) -> Option<Self> {
        let url = format!("{}/api/v1/{path}", server.0.as_ref()?.trim_end_matches('/'));
        let mut request = ehttp::Request::get(url).with_method(method);
        if let Some(token) = token {
            request.headers.insert("Authorization", format!("Bearer {token}"));
        }
        if let Some(json) = json {
            request.headers.insert("Content-Type", "application/json");
            request.body = json.into_bytes();
        }
        Some(Self(HttpTask::start(request)))
    }

    pub fn poll(&mut self, redraw: &mut Redraw) -> Option<ApiResponse> {
        let response = match self.0.poll(redraw).inspect(|_| redraw.request())? {
            Ok(response) => response,
            Err(cause) => return Some(ApiResponse::Failed(cause)),
        };
        let (status, body) = (response.status, response.text().unwrap_or_default());
        // A hotel's log-in page also answers 200, and a proxy has errors of its own.
        let is_ours = status == 204 || serde_json::from_str::<serde::de::IgnoredAny>(body).is_ok();
        Some(match (status, serde_json::from_str::<Problem>(body)) {
            (200..300, _) if is_ours => ApiResponse::Done(body.to_owned()),
            // A redirect turns a POST into a GET, which gets 405. A day that has not begun soon will.
            (400..=404 | 406..=428, Ok(problem)) if problem.code != "future-day" => {
                ApiResponse::Refused(errors::server(&problem.code, problem.message))
            }
            (_, Ok(problem)) => ApiResponse::Failed(errors::server(&problem.code, problem.message)),
            _ => ApiResponse::Failed(t!("leaderboard-other-answer", status)),
        })
    }
}
