//! Who is asking: a token that the device made up, of which only a hash is kept.

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts},
    http::{StatusCode, header::AUTHORIZATION, request::Parts},
};
use sha2::{Digest, Sha256};
use tafl_daily::Daily;

use crate::refusal::Refusal;

/// A token is random and long, so a plain hash is enough to keep it safe.
pub struct Player {
    pub hash: String,
}

impl Player {
    pub fn entry_id(&self, daily: Daily) -> String {
        format!("{:.20x}", Sha256::digest(format!("{} {daily}", self.hash)))
    }
}

fn no_token() -> Refusal {
    let message = "send Authorization: Bearer and a token of 32 to 128 letters, digits, - and _";
    Refusal::new(StatusCode::UNAUTHORIZED, "no-token", message)
}

impl<S: Sync> FromRequestParts<S> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let header = parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        let (scheme, token) =
            header.and_then(|value| value.split_once(' ')).ok_or_else(no_token)?;
        let is_sound = scheme.eq_ignore_ascii_case("bearer")
            && (32..=128).contains(&token.len())
            && token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        is_sound.then(|| Self { hash: format!("{:x}", Sha256::digest(token)) }).ok_or_else(no_token)
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Self>, Refusal> {
        if !parts.headers.contains_key(AUTHORIZATION) {
            return Ok(None);
        }
        <Self as FromRequestParts<S>>::from_request_parts(parts, state).await.map(Some)
    }
}
