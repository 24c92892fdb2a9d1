//! Every answer but success: a status, a code for programs and a sentence for people.

use std::fmt::Display;

use axum::{
    Json,
    extract::rejection::{BytesRejection, PathRejection, QueryRejection},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use tafl_daily::{InvalidGame, NoDaily, api::Problem};
use tafl_online::{BadTerms, Refused};

/// An error may quote the request, and is cut to this many characters.
const LONGEST_MESSAGE: usize = 300;

#[derive(Debug)]
pub struct Refusal {
    status: StatusCode,
    code: &'static str,
    message: String,
    retry_after_seconds: Option<u64>,
}

impl Refusal {
    pub fn new(status: StatusCode, code: &'static str, message: impl Display) -> Self {
        let message = message.to_string().chars().take(LONGEST_MESSAGE).collect();
        Self { status, code, message, retry_after_seconds: None }
    }

    pub fn malformed(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "malformed", message)
    }

    pub fn no_token() -> Self {
        let message =
            "send Authorization: Bearer and a token of 32 to 128 letters, digits, - and _";
        Self::new(StatusCode::UNAUTHORIZED, "no-token", message)
    }

    pub fn no_game() -> Self {
        Self::new(StatusCode::NOT_FOUND, "no-game", "there is no such game")
    }

    pub fn not_a_player() -> Self {
        Self::new(StatusCode::FORBIDDEN, "not-a-player", "this token has no seat in the game")
    }

    pub fn rate_limited(message: impl Display) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "rate-limited", message)
    }

    pub fn database() -> Self {
        Self::unavailable("database", "the server's database is not available")
    }

    /// For a request that does not suit the state of things.
    pub fn conflict(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    /// For a well-formed entry that can never be taken.
    pub fn unacceptable(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, message)
    }

    /// For a temporary failure.
    pub fn unavailable(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, code, message).retry_after(5)
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        Self { retry_after_seconds: Some(seconds), ..self }
    }

    pub fn is_temporary(&self) -> bool {
        self.retry_after_seconds.is_some()
    }

    pub fn into_problem(self) -> Problem {
        Problem { code: self.code.to_owned(), message: self.message }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let retry = self.retry_after_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, retry, Json(self.into_problem())).into_response()
    }
}

impl From<InvalidGame> for Refusal {
    fn from(error: InvalidGame) -> Self {
        let code = match error {
            InvalidGame::Illegal(..) | InvalidGame::LateResignation => "illegal-game",
            InvalidGame::Unfinished => "unfinished-game",
            InvalidGame::WrongReply(..) => "wrong-reply",
        };
        Self::unacceptable(code, error)
    }
}

impl From<Refused> for Refusal {
    fn from(refused: Refused) -> Self {
        match refused {
            Refused::Illegal(..) => Self::unacceptable(refused.code(), refused),
            _ => Self::conflict(refused.code(), refused),
        }
    }
}

impl From<BadTerms> for Refusal {
    fn from(error: BadTerms) -> Self {
        Self::unacceptable("bad-terms", error)
    }
}

impl From<QueryRejection> for Refusal {
    fn from(error: QueryRejection) -> Self {
        Self::malformed(error)
    }
}

impl From<NoDaily> for Refusal {
    fn from(error: NoDaily) -> Self {
        Self::new(StatusCode::NOT_FOUND, "no-daily", error)
    }
}

impl From<PathRejection> for Refusal {
    fn from(_: PathRejection) -> Self {
        NoDaily::NotADate.into()
    }
}

impl From<BytesRejection> for Refusal {
    fn from(error: BytesRejection) -> Self {
        if error.status() != StatusCode::PAYLOAD_TOO_LARGE {
            return Self::malformed(error);
        }
        let message = format!("a body has at most {} bytes", crate::options::MOST_BODY_BYTES);
        Self::new(error.status(), "too-large", message)
    }
}

impl From<serde_json::Error> for Refusal {
    /// A player may be shown this, and has no use for the parser's place in the body.
    fn from(error: serde_json::Error) -> Self {
        let (text, place) =
            (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        let cause = text.strip_suffix(&place).unwrap_or(&text);
        Self::malformed(if error.is_data() {
            cause.to_owned()
        } else {
            format!("the body is not JSON: {cause}")
        })
    }
}

impl From<sqlx::Error> for Refusal {
    /// The cause is for the operator alone.
    fn from(error: sqlx::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Self::database()
    }
}
